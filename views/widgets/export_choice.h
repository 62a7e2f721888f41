#pragma once

#include "core/base/progress.h"
#include "views/widgets/file_questions.h"

class QPaintDevice;

namespace lw::views {

/// An entry of the Export menu.
struct ExportChoice {
    using Writing = std::function<void(const Progress&)>;

    QString label;
    /// To suggest, without an ending.
    QString fileName;
    QList<FileType> types;
    /// Takes what it needs from the window, and gives the work that writes it in the background. Empty while there is
    /// nothing to export.
    std::function<Writing(const QString& path)> prepare;
    /// In place of `types` and `prepare`, for an export that is more than one file and asks its own questions.
    std::function<void()> ask;
};

/// A widget's picture as PNG or PDF. The function paints it at the widget's size.
ExportChoice pictureChoice(const QString& label, const QString& fileName, const QWidget* widget,
                           std::function<void(QPaintDevice&)> paint);

} // namespace lw::views
