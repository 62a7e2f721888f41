#pragma once

#include "core/base/progress.h"
#include "core/engines/rf2/classification.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/engines/rf2/terminology.h"

/// These functions read what packages say about themselves. They throw Error at a malformed row.
namespace lw::rf2 {

/// Keeps only the latest version of each file of the base, or the earliest. Returns the latest date of those that it
/// removes, or None.
Date keepOneBaseVersion(PackageFiles& files, bool keepsEarliest, Notes& notes);

/// Takes the files of a published release with its base, and the other files of the release that follows it.
Provenance readProvenance(const PackageFiles& published, const PackageFiles& next, const Release& release,
                          const Terminology& terminology, Notes& notes, const Progress& progress);

/// Reads the files of equivalent concepts among these, and the one beside a classifier's file that is named itself.
std::vector<Equivalence> readEquivalences(const PackageFiles& files, Notes& notes, const Progress& progress);

/// Returns the edition that the names of the path's relationship files agree on, or an empty string. An extension
/// counts as itself even if its base lies beside it. It is quick, and never throws.
QString editionAt(const QString& path);

} // namespace lw::rf2
