#pragma once

#include "core/base/progress.h"
#include "core/document/document.h"

namespace lw::document {

/// A4 pages with the fonts embedded, whose text can be searched. It needs a QGuiApplication, and may run in any thread.
QByteArray toPdf(const Document& document, const Progress& progress);

} // namespace lw::document
