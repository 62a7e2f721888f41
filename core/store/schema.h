#pragma once

#include "core/store/database.h"

namespace lw::store {

/// Returns the format that this program writes, which is stored as SQLite's user_version.
int currentFormat();

/// Returns the file's format. Throws Error, without writing anything, if it is not a project or is newer than this
/// program.
int formatOf(const Database& database);

/// Converts a file from the given format (0 is an empty file) to the current one, completely or not at all.
void migrate(const Database& database, int format);

} // namespace lw::store
