#include "views/manual/page_view.h"

#include "views/widgets/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace lw::views {
namespace {

/// Of a picture with its margins, in lines of text.
constexpr int columnWidth = 42;

/// As Markdown's hosts name a heading's anchor.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void setBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(spacing::large);
        format.setBottomMargin(spacing::medium);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(tint(mutedColor(), 0.12));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void setTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(lineColor());
    format.setCellPadding(spacing::small);
    format.setTopMargin(spacing::medium);
    format.setBottomMargin(spacing::medium);
    table.setFormat(format);
}

} // namespace

PageView::PageView() {
    setOpenExternalLinks(true);
    setMinimumWidth((columnWidth + 2) * fontMetrics().height());
    document()->setDocumentMargin(spacing::large);
    connect(this, &QTextBrowser::sourceChanged, this, &PageView::typeset);
}

void PageView::mark(const QString& text) {
    m_marked = text;
    QTextCharFormat format;
    format.setBackground(tint(markColor(Mark::Suspect), 0.35));
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(text); !found.isNull(); found = document()->find(text, found)) {
        marks.append({found, format});
    }
    setExtraSelections(marks);
}

void PageView::showNextMarked() {
    if (!find(m_marked)) {
        moveCursor(QTextCursor::Start);
        find(m_marked);
    }
}

QVariant PageView::loadResource(int type, const QUrl& name) {
    QVariant content = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return content;
    }
    const int width = (columnWidth * fontMetrics().height()) - (2 * spacing::large);
    QImage picture = QImage::fromData(content.toByteArray())
                         .scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void PageView::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    scrollToAnchor(name.fragment());
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        reload();
    }
}

void PageView::typeset() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        setBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            setTable(*table);
        }
    }
    edit.endEditBlock();
    mark(m_marked);
}

} // namespace lw::views
