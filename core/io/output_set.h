#pragma once

#include <QString>

#include <functional>
#include <memory>

class QSaveFile;

namespace lw::io {

/// The files that the function writes with writeFile() on this thread appear only when all of them are whole. If it
/// throws, none does, and those that they would have replaced stay. Throws Error if two are the same file.
void writeTogether(const std::function<void()>& write);

/// Commits the file: now, or at the end of the writeTogether() under way. Throws Error.
void putInPlace(std::unique_ptr<QSaveFile> file);

/// By whatever spelling or link, and whether or not it exists yet.
bool isSameFile(const QString& first, const QString& second);

} // namespace lw::io
