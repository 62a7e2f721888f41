#pragma once

#include "core/store/database.h"

#include <QLockFile>

/// Making, copying and locking the file that a Project stands on. Each function throws Error.
namespace lw::store {

/// The cause of its Error is a sentence on why this program may not write the project.
std::unique_ptr<QLockFile> lockForWriting(const QString& path);

/// Makes an empty project, which appears whole or not at all.
void createProjectFile(const QString& path);

enum class IfItExists : quint8 { Replace, Refuse };

/// The copy appears whole or not at all, and finds the same inputs.
void copyProjectFile(const Database& original, const QString& path, IfItExists ifItExists);

} // namespace lw::store
