#pragma once

#include "core/base/progress.h"
#include "views/widgets/file_questions.h"

class QPaintDevice;

namespace lw::views {

/// Describes an entry of the Export menu.
struct ExportChoice {
    using Writing = std::function<void(const Progress&)>;

    QString label;
    /// The file dialog suggests this name, which has no ending.
    QString fileName;
    QList<FileType> types;
    /// This function takes what it needs from the window, and returns the work that writes the file in the background.
    /// It is empty while there is nothing to export.
    std::function<Writing(const QString& path)> prepare;
    /// An export that writes several files and asks its own questions sets this in place of `types` and `prepare`.
    std::function<void()> ask;
};

/// Returns the export of a widget's picture as PNG or PDF. The function paints the picture at the widget's size.
ExportChoice pictureChoice(const QString& label, const QString& fileName, const QWidget* widget,
                           std::function<void(QPaintDevice&)> paint);

} // namespace lw::views
