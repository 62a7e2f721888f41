#pragma once

#include "core/engines/rf2/review.h"
#include "core/io/writers/table_writer.h"

/// Tables for people, with terms beside ids. Ids are text, which a spreadsheet cannot round. The arguments must outlive
/// the table.
namespace lw::rf2 {

/// A row for each changed relationship of these concepts, and one for each affected concept that has none. `delta` is
/// that of the diff with its ids, or empty while none are drawn.
io::TableView changeReport(const Diff& diff, const Review& review, const std::vector<Row>& delta,
                           const std::function<bool(const ConceptDiff&)>& includes = {});

/// A row for each of these concepts whose ancestors change, by ascending id.
io::TableView hierarchyReport(const Diff& diff, const std::function<bool(const ConceptDiff&)>& includes = {});

/// A row for each finding, with the note that waives it.
io::TableView findingReport(const Diff& diff, const Review& review);

/// A row for each step of the matching.
io::TableView stepReport(const Diff& diff);

} // namespace lw::rf2
