#pragma once

#include "core/engines/rf2/formats/package_output.h"

/// These functions check a package before it is moved into place. Each finding brings its own words.
namespace lw::rf2 {

/// Checks what needs no writing: the dates in the names of the files, and that no published row would be left out.
std::vector<Finding> checkPlan(const Diff& diff, const Packaging& packaging, const PackageFiles& others);

/// Reads the drafted relationship files back, and checks them against each other, the previous release and the Delta
/// that was meant. `named` receives the concepts that their active rows name, if the package is an edition.
std::vector<Finding> checkRelationshipFiles(const Diff& diff, const Packaging& packaging, const DraftedPackage& package,
                                            std::size_t deltaRows, std::vector<Sctid>& named, const Progress& progress);

/// Reads the other drafted RF2 files back, and checks their dates, modules and concepts, and that the Delta, Snapshot
/// and Full of each agree on what is new. The concepts in `named` must be among them.
std::vector<Finding> checkOtherFiles(const Diff& diff, const Packaging& packaging, const DraftedPackage& package,
                                     std::vector<Sctid> named, Notes& notes, const Progress& progress);

/// Checks that the package has each Snapshot and Full file of the previous release, and keeps the rows in them.
std::vector<Finding> checkAgainstPrevious(const Packaging& packaging, const DraftedPackage& package,
                                          const PackageFiles& previous, const Progress& progress);

/// Returns whether the file is one of the base's own, which an edition may hold under the base's date.
bool isBaseFileOfEdition(const Diff& diff, const Packaging& packaging, const FileName& name);

} // namespace lw::rf2
