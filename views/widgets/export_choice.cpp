#include "views/widgets/export_choice.h"

#include "core/io/output/output_file.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>

namespace lw::views {
namespace {

using Painting = std::function<void(QPaintDevice&)>;

ExportChoice::Writing pdfWriting(const QString& path, const QWidget* widget, const Painting& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Linkwright");
    pdf.setResolution(widget->logicalDpiX());
    pdf.setPageSize(
        QPageSize(QSizeF(widget->size()) / widget->logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(pdf);
    return [path, bytes = buffer.data()](const Progress&) {
        io::writeFile(path, [&](QIODevice& output) { output.write(bytes); });
    };
}

ExportChoice::Writing pngWriting(const QString& path, const QWidget* widget, const Painting& paint) {
    constexpr int sharpness = 2;
    QImage image(widget->size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(widget->palette().color(QPalette::Base));
    paint(image);
    return [path, image](const Progress&) {
        io::writeFile(path, [&](QIODevice& output) {
            if (!image.save(&output, "PNG")) {
                throw Error({path}, Tr::tr("cannot be written: %1").arg(output.errorString()));
            }
        });
    };
}

} // namespace

ExportChoice pictureChoice(const QString& label, const QString& fileName, const QWidget* widget, Painting paint) {
    ExportChoice choice{
        .label = label, .fileName = fileName, .types = {{Tr::tr("PNG"), "png"}, {Tr::tr("PDF"), "pdf"}}};
    if (widget->isVisible() && !widget->size().isEmpty()) {
        choice.prepare = [widget, paint = std::move(paint)](const QString& path) {
            return path.endsWith(".pdf", Qt::CaseInsensitive) ? pdfWriting(path, widget, paint)
                                                              : pngWriting(path, widget, paint);
        };
    }
    return choice;
}

} // namespace lw::views
