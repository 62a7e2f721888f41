#pragma once

#include "core/engines/graphs/comparison.h"

namespace lw::graphs {

/// Makes a graph's texts the other's numbers where a column is plainly those numbers in another format, such as 2.50 or
/// 1,400. Short of that they stay texts, since version 1.10 is not 1.1, and the notes that are returned say so. A graph
/// that changes is replaced by a copy, and the fields then point into that.
QStringList reconcileNumbers(BySide<SharedGraph>& graphs, ByKind<std::vector<Field>>& fields);

} // namespace lw::graphs
