#pragma once

#include "core/project/constraints/rules_run.h"
#include "core/project/wording.h"

/// A finding is confirmed (accepted) or dismissed (rejected). Its subject is its rule's id and its records' contents.
namespace lw::project {

Subject subjectOfFinding(const constraints::FindingRow& row);

/// Each record's variable, line and first few values: "a: line 12 (B7, 41); b: line 15 (B7, 12)".
QString recordsLabel(const constraints::FindingRow& row);
QString findingVerdictLabel(Verdict verdict);

/// Sets the verdict, the note, or both, on inconsistencies of the check.
Edit judgeFindings(SharedCheck check, std::vector<const Inconsistency*> chosen, std::optional<Verdict> verdict,
                   std::optional<QString> note);

/// The result as a project's decisions leave it.
constraints::Result withoutDismissed(constraints::Result result, const History& history);

/// The table of details, with each finding's verdict and note.
io::TableView judgedDetails(const std::vector<constraints::FindingRow>& rows, const SharedHistory& history);

Wording findingWording();

} // namespace lw::project
