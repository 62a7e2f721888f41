#pragma once

#include "core/store/database.h"

#include <QLockFile>

/// These functions create, copy and lock the file behind a Project. Each may throw Error.
namespace lw::store {

/// Locks the project for writing. If that fails, the Error's cause is a sentence on why this program may not write it.
std::unique_ptr<QLockFile> lockForWriting(const QString& path);

/// Creates an empty project, which appears whole or not at all.
void createProjectFile(const QString& path);

enum class IfItExists : quint8 { Replace, Refuse };

/// Copies the project to the path. The copy appears whole or not at all, and refers to the same inputs.
void copyProjectFile(const Database& original, const QString& path, IfItExists ifItExists);

} // namespace lw::store
