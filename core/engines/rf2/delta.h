#pragma once

#include "core/engines/rf2/diff.h"

namespace lw::rf2 {

/// Rows to write, in order. They point into a Release and a Delta, which must outlive them.
using RowList = std::vector<const Row*>;

/// Throws Error unless the date is later than every date of the previous release.
void requireLaterDate(const Release& previous, Date date);

/// A row for each real change, with the release date, in the order of the links. New inferred rows lack their ids.
std::vector<Row> deltaRows(const Diff& diff, Date date);

/// The rows in the order of their ids' texts.
RowList inIdOrder(const std::vector<Row>& rows, const Progress& progress);

/// The previous Snapshot overlaid with the Delta, or the previous Full with the Delta added.
RowList nextSnapshot(const Release& previous, const RowList& delta, const Progress& progress);
RowList nextFull(const Release& previous, const RowList& delta, const Progress& progress);

} // namespace lw::rf2
