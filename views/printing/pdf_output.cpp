#include "views/printing/pdf_output.h"

#include "core/base/tr.h"
#include "views/printing/typesetting.h"

#include <QBuffer>

namespace lw::document {
namespace {

using namespace typesetting;

void setBlock(Pages& pages, const Block& block, const Progress& progress) {
    switch (block.kind) {
    case Block::Kind::Paragraph:
        if (!block.title.isEmpty()) {
            head(pages, {.title = block.title}, 5 * gap);
        }
        flow(pages, block.text, styleOf(bodySize));
        break;
    case Block::Kind::Warning:
        setBox(pages, block.text, styleOf(bodySize), QColor(0xfdf7e3), QColor(fillOf(Tone::Warning)));
        break;
    case Block::Kind::Code:
        head(pages, {.title = block.title}, 5 * gap);
        setBox(pages, block.text, {.size = 68, .color = QColor(inkOf(Tone::Plain)), .isCode = true}, pale, pale);
        break;
    case Block::Kind::Figures:
        head(pages, block, 20 * gap);
        setFigures(pages, block.rows.value(0));
        break;
    case Block::Kind::Bars:
        setBars(pages, block);
        break;
    case Block::Kind::Histogram:
        setHistogram(pages, block);
        break;
    case Block::Kind::Table:
        setTable(pages, block, progress);
        break;
    }
}

void setSection(Pages& pages, const Section& section, const Progress& progress) {
    flow(pages, section.title, styleOf(150, Tone::Plain, true));
    pages.fill({0, pages.y + padding, pages.width(), 3 * hairline}, QColor(fillOf(Tone::Accent)));
    pages.y += 2 * padding;
    for (const Block& block : section.blocks) {
        pages.y += gap;
        setBlock(pages, block, progress);
    }
}

void setDocument(Pages& pages, const Document& document, const Progress& progress) {
    pages.begin(document.sections.value(0).title);
    flow(pages, document.kind.toUpper(), styleOf(bodySize, Tone::Accent, true));
    flow(pages, document.title, styleOf(230, Tone::Plain, true));
    flow(pages, document.origin, styleOf(bodySize, Tone::Faint));
    pages.y += 3 * gap;
    setSection(pages, document.sections.value(0), progress);
    // The contents follow the first section, and are filled in when the others have their pages.
    const QList<Section> others = document.sections.mid(1);
    constexpr double lineStep = 170;
    pages.y += gap;
    head(pages, {.title = Tr::tr("Contents")}, lineStep * double(others.size()));
    const qsizetype contentsPage = pages.number();
    double y = pages.y;
    QList<qsizetype> starts;
    for (const Section& section : others) {
        pages.begin(section.title);
        starts << pages.number();
        setSection(pages, section, progress);
    }
    pages.returnTo(contentsPage);
    for (qsizetype at = 0; at < others.size(); ++at, y += lineStep) {
        const double width = pages.width() - 2 * padding;
        pages.put(pages.wrap(others[at].title, styleOf(tableSize), width), padding, y + padding);
        pages.put(pages.wrap(QString::number(starts[at]), aligned(styleOf(tableSize), Qt::AlignRight), width), padding,
                  y + padding);
        pages.fill({0, y + lineStep, pages.width(), hairline}, ruleColor);
    }
}

} // namespace

QByteArray toPdf(const Document& document, const Progress& progress) {
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&output);
        writer.setTitle(document.title);
        writer.setCreator("Linkwright");
        writer.setResolution(pagesResolution);
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({18, 18, 18, 12}, QPageLayout::Millimeter);
        Pages pages(writer);
        setDocument(pages, document, progress);
        pages.print(document.title.simplified().left(60), styleOf(smallSize, Tone::Faint), progress);
    }
    return output.data();
}

} // namespace lw::document
