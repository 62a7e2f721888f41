#pragma once

#include "core/base/progress.h"
#include "core/engines/rf2/finding.h"
#include "core/engines/rf2/formats/package_files.h"

/// These functions check the history in any RF2 file but a relationship file, whose rows are compared one by one.
namespace lw::rf2 {

/// Returns the latest version of each Snapshot and Full file that is published for good, without those of the base and
/// the relationship files.
PackageFiles publishedOtherFiles(PackageFiles files);

/// Returns whether two names differ in nothing but date and status.
bool namesSameFile(const FileName& one, const FileName& other);

/// Checks that the later version of a file keeps what the earlier one published in its edition's namespace. Returns at
/// most one error each for deleted, altered and backdated rows. They call the later file by `laterName`.
std::vector<Finding> checkFileHistory(const PackageFile& earlier, const PackageFile& later, const QString& laterName,
                                      const Progress& progress);

} // namespace lw::rf2
