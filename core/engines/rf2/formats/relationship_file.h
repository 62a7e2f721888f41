#pragma once

#include "core/engines/rf2/delta.h"
#include "core/engines/rf2/formats/notes.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/engines/rf2/formats/row_parser.h"

namespace lw::rf2 {

/// The rows of relationship and concrete values files, which their headers tell apart. Adds a note for each file.
/// Throws Error at the first malformed row.
RowTable readRelationships(const PackageFiles& files, RowStage stage, Notes& notes, const Progress& progress);

/// Writes strict RF2: the header, and those of the rows that belong in a concrete values file, or those that do not.
/// A missing id is written as "null".
void writeRelationships(QIODevice& output, const RowList& rows, bool concrete, const ConcreteValues& values,
                        const Progress& progress);

} // namespace lw::rf2
