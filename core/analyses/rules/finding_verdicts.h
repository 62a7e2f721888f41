#pragma once

#include "core/analyses/decision_policy.h"
#include "core/analyses/rules/rules_run.h"

/// A finding is confirmed (accepted) or dismissed (rejected). Its subject is its rule's id and its records' contents,
/// or their keys if they are the project's own.
namespace lw::analyses {

Subject subjectOfFinding(const rules::FindingRow& row);

/// What a history says of the findings of one program, which must outlive it.
class FindingVerdicts {
public:
    FindingVerdicts(const rules::Program& program, SharedHistory history);

    /// Of what a verdict is given on: what the rule means and, of the project's own records, the lasting fields and
    /// those that the rule reads.
    QString fingerprintOf(const rules::FindingRow& row) const;
    Judgement judgementOn(const Subject& subject) const { return m_history->judgementOn(subject); }
    QString noteOn(const Subject& subject) const;
    const SharedHistory& history() const { return m_history; }
    Standing standingOf(const rules::FindingRow& row, const Subject& subject) const;
    /// A suspect dismissal leaves its finding in the result.
    rules::Result withoutDismissed(rules::Result result) const;
    /// The table of details, with each finding's verdict and note, and whether it is suspect.
    io::TableView detailsOf(const rules::Result& result) const;

private:
    const rules::Program* m_program;
    SharedHistory m_history;
    QHash<QString, QString> m_fingerprintsOfRules;
};

QString findingVerdictLabel(Verdict verdict);

/// Sets the verdict, the note, or both, on inconsistencies of the check.
Edit judgeFindings(SharedCheck check, std::vector<const NamedFinding*> chosen, std::optional<Verdict> verdict,
                   std::optional<QString> note);

/// Where a finding that has been judged was found.
RecordSource sourceOfFinding(const History& history, const Subject& subject);

const DecisionPolicy& findingPolicy();

/// Of what the rule with this id means: its formula, its patterns, and the functions that either calls. Layout and
/// the names of variables and functions do not count, nor does the code of a Java class. Unlike a plan's signature it
/// is the same on every computer, and so can be stored.
QString fingerprintOfRule(const rules::Program& program, const QString& rule);

} // namespace lw::analyses
