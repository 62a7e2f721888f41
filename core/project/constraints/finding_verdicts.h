#pragma once

#include "core/project/constraints/rules_run.h"
#include "core/project/wording.h"

/// A finding is confirmed (accepted) or dismissed (rejected). Its subject is its rule's id and its records' contents,
/// or their keys if they are the project's own.
namespace lw::project {

Subject subjectOfFinding(const constraints::FindingRow& row);
/// Of what a verdict is given on: the rule's fingerprint and, of the project's own records, the lasting fields and
/// those that the rule reads.
QString fingerprintOfFinding(const constraints::FindingRow& row, const constraints::Program& program,
                             const QString& ofRule);

QString findingVerdictLabel(Verdict verdict);

/// Sets the verdict, the note, or both, on inconsistencies of the check.
Edit judgeFindings(SharedCheck check, std::vector<const Inconsistency*> chosen, std::optional<Verdict> verdict,
                   std::optional<QString> note);

/// The program's result as a project's decisions leave it. A dismissal under another form of the rule does not count.
constraints::Result withoutDismissed(constraints::Result result, const constraints::Program& program,
                                     const History& history);

/// The table of details, with each finding's verdict and note, and whether it needs another look. The program must
/// outlive it.
io::TableView judgedDetails(const constraints::Result& result, const constraints::Program& program,
                            const SharedHistory& history);

/// Where a finding that has been judged was found.
RecordSource sourceOfFinding(const History& history, const Subject& subject);

Wording findingWording();

} // namespace lw::project
