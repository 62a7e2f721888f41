#pragma once

#include "core/store/database.h"

namespace lw::store {

/// The format that this program writes, as SQLite's user_version.
int currentFormat();

/// The file's format. Throws Error, having written nothing, if it is no project or is newer than this program.
int formatOf(const Database& database);

/// Brings a file from the given format (0 is an empty file) to the current one, wholly or not at all.
void migrate(const Database& database, int format);

} // namespace lw::store
