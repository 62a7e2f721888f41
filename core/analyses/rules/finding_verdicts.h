#pragma once

#include "core/analyses/decision_policy.h"
#include "core/analyses/rules/mutes.h"
#include "core/analyses/rules/rules_run.h"

/// Returns the subject of a finding, which can be confirmed (accepted) or dismissed (rejected). It consists of the
/// rule's id and the records' contents, or their keys if they are the project's own.
namespace lw::analyses {

Subject subjectOfFinding(const rules::FindingRow& row);

/// Looks up a history's verdicts on the findings of one program. The program must outlive this object.
class FindingVerdicts {
public:
    FindingVerdicts(const rules::Program& program, SharedHistory history);

    /// Returns a hash of what a verdict is given on: the rule's meaning and, for the project's own records, their
    /// lasting fields and those that the rule reads.
    QString fingerprintOf(const rules::FindingRow& row) const;
    Judgement judgementOn(const Subject& subject) const { return m_history->judgementOn(subject); }
    QString noteOn(const Subject& subject) const;
    const SharedHistory& history() const { return m_history; }
    /// Returns the mute that dismisses the finding, or null. A verdict on the finding itself comes before any mute,
    /// unless it is a dismissal that has turned suspect.
    const Mute* muteOn(const rules::FindingRow& row, const Subject& subject) const;
    /// A muted finding is rejected.
    Standing standingOf(const rules::FindingRow& row, const Subject& subject) const;
    /// Returns the result without the dismissed findings. A finding whose dismissal is suspect stays in it.
    rules::Result withoutDismissed(rules::Result result) const;
    /// Returns the table of details, with each finding's verdict and note, and whether it is suspect. A muted
    /// finding is dismissed, and the note gives the cause and the reason.
    io::TableView detailsOf(const rules::Result& result) const;

private:
    Standing ownStandingOf(const rules::FindingRow& row, const Subject& subject) const;

    const rules::Program* m_program;
    SharedHistory m_history;
    Mutes m_mutes;
    QHash<QString, QString> m_fingerprintsOfRules;
};

QString findingVerdictLabel(Verdict verdict);

/// Returns an edit that sets the verdict, the note, or both, on findings of the check.
Edit judgeFindings(SharedCheck check, std::vector<const NamedFinding*> chosen, std::optional<Verdict> verdict,
                   std::optional<QString> note);

/// Returns the source of records in which a judged finding was found.
RecordSource sourceOfFinding(const History& history, const Subject& subject);

const DecisionPolicy& findingPolicy();

/// Returns a hash of what the rule with this id means: its formula, its patterns, and the functions that either calls.
/// Layout and the names of variables and functions do not count, nor does the code of a Java class. Unlike a plan's
/// signature it is the same on every computer, and so can be stored.
QString fingerprintOfRule(const rules::Program& program, const QString& rule);

} // namespace lw::analyses
