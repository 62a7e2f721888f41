#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"

#include <QFile>

#include <functional>
#include <memory>

namespace lw::io {

/// Opens a file for reading. Throws Error if it is missing, unreadable, empty or larger than limits::fileBytes.
std::unique_ptr<QFile> openFile(const QString& path);

/// The "encoding" option.
Parameter encodingOption();

/// Hands over a text file as UTF-8, piece by piece, with a line end added after the last. A byte-order mark decides
/// the encoding, and the "encoding" option where there is none. Throws Error, with the line, at invalid bytes.
void readText(const QString& path, const QVariantMap& options, const Progress& progress,
              const std::function<void(QByteArrayView)>& take);

/// The line ends (LF, CR LF or CR) in the text.
qint64 countLineEnds(QByteArrayView text);

} // namespace lw::io
