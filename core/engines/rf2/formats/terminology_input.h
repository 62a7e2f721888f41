#pragma once

#include "core/base/progress.h"
#include "core/engines/rf2/formats/notes.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/engines/rf2/terminology.h"

namespace lw::rf2 {

/// Says which of two releases some files describe. Those of a previous release that the new one builds on describe
/// both.
enum class Describes : quint8 { Both, Earlier, Later };

/// Some files, and the date as of which they count; None for their latest state.
struct DatedFiles {
    PackageFiles files;
    Date asOf = Date::None;
    Describes describes = Describes::Both;
};

/// Each reads the files of its kind among the sources, lets the later date win for each id, and adds a note for each
/// file. The first two also note what differs between the releases. Each throws Error at a malformed row.
void readConcepts(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                  const Progress& progress);
/// A concept's term is its fully specified name, in English if there is a choice, or else a synonym. It is
/// that of the later release, if that has one.
void readTerms(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
               const Progress& progress);
/// Returns whether both releases have description files, so that only readTerms() can tell which concepts change.
bool mayRename(const std::vector<DatedFiles>& sources);
void readModuleDependencies(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                            const Progress& progress);

} // namespace lw::rf2
