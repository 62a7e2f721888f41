#pragma once

#include "core/base/progress.h"

#include <QIODevice>
#include <QString>

#include <functional>

namespace lw::io {

/// Has the function write the file, which appears whole or not at all. The path "-" is standard output.
/// Within OutputSet::write(), it appears with the rest of the set. Throws Error if anything could not be written.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
/// Does the same for a file that belongs to no set, as it must outlast a run that fails.
void writeFileAtOnce(const QString& path, const std::function<void(QIODevice&)>& write);

/// Writes the bytes of a file to the output, with a step of progress for each. Throws Error if it cannot be read.
void copyFile(const QString& path, QIODevice& output, const Progress& progress = Progress());

} // namespace lw::io
