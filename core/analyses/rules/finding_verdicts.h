#pragma once

#include "core/analyses/rules/rules_run.h"
#include "core/analyses/wording.h"

/// A finding is confirmed (accepted) or dismissed (rejected). Its subject is its rule's id and its records' contents,
/// or their keys if they are the project's own.
namespace lw::analyses {

store::Subject subjectOfFinding(const rules::FindingRow& row);
/// Of what a verdict is given on: the rule's fingerprint and, of the project's own records, the lasting fields and
/// those that the rule reads.
QString fingerprintOfFinding(const rules::FindingRow& row, const rules::Program& program, const QString& ofRule);

QString findingVerdictLabel(Verdict verdict);

/// Sets the verdict, the note, or both, on inconsistencies of the check.
store::Edit judgeFindings(SharedCheck check, std::vector<const Inconsistency*> chosen, std::optional<Verdict> verdict,
                          std::optional<QString> note);

/// The program's result as a project's decisions leave it. A dismissal under another form of the rule does not count.
rules::Result withoutDismissed(rules::Result result, const rules::Program& program, const store::History& history);

/// The table of details, with each finding's verdict and note, and whether it needs another look. The program must
/// outlive it.
io::TableView judgedDetails(const rules::Result& result, const rules::Program& program,
                            const store::SharedHistory& history);

/// Where a finding that has been judged was found.
RecordSource sourceOfFinding(const store::History& history, const store::Subject& subject);

Wording findingWording();

} // namespace lw::analyses
