#pragma once

#include "core/analyses/rules/finding_rows.h"

/// Findings as tables for other programs, so their own columns and words are the same in every language.
namespace lw::analyses {

/// Returns a row for each of these findings, with a column for each field that any of their records has. A cell joins
/// the different values of a finding's records.
io::TableView findingsTable(const std::shared_ptr<const FindingRows>& rows, lists::RowOrder order);

/// Returns a row for each rule and each combination of the fields' values, the largest first. Its last two columns
/// count the findings that are not dismissed, and those that are. Throws Error if there is no such field.
io::TableView groupsTable(const FindingRows& rows, const QStringList& fields, const Progress& progress);

} // namespace lw::analyses
