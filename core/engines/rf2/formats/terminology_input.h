#pragma once

#include "core/base/progress.h"
#include "core/engines/rf2/formats/notes.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/engines/rf2/terminology.h"

namespace lw::rf2 {

/// Some files, and the date as of which they count; None for their latest state.
struct DatedFiles {
    PackageFiles files;
    Date asOf = Date::None;
};

/// Each reads the files of its kind among the sources, lets the later date win for each id, and adds a note for each
/// file. Each throws Error at a malformed row.
void readConcepts(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                  const Progress& progress);
/// A concept's term is its fully specified name, in English if there is a choice, or else a synonym.
void readTerms(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
               const Progress& progress);
void readModuleDependencies(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                            const Progress& progress);

} // namespace lw::rf2
