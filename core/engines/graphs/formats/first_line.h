#pragma once

#include "core/engines/graphs/formats/readers.h"
#include "core/io/tables/table.h"

namespace lw::graphs {

/// The name in lower case, with only its letters and digits.
QString foldedName(const QString& name);
/// Whether people often give a column of a graph's table this name.
bool isUsualName(const QString& name);
/// Whether the "header" option leaves it to be found out.
bool isHeaderOpen(const QVariantMap& options);
/// Whether the options name the column of the sources or that of the targets.
bool areEndsChosen(const QVariantMap& options);
/// Removes the first row, with a note, if it gives the units of the columns.
void dropUnitsRow(io::Table& table, std::span<const int> idColumns);

/// Says of an id whether the graph's other file has it.
using KnownNode = std::function<bool(const QString& id)>;

/// For a table whose columns have none of the names that are looked for: whether the line that was taken for its header
/// is data. The first one or two columns hold ids. Throws Error, naming the option, if nothing tells or the signs
/// disagree.
bool isHeaderData(const io::Table& table, int idColumns, const KnownNode& isKnownNode);

} // namespace lw::graphs
