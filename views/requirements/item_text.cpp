#include "views/requirements/item_text.h"

#include "core/base/tr.h"
#include "core/io/tables/dates.h"
#include "views/widgets/parts.h"
#include "views/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDateTime>
#include <QScrollBar>
#include <QTextBlock>

namespace lw::views {
namespace {

/// More would take too long to lay out for each pair, and nobody compares that much by eye.
constexpr qsizetype longestShown = 8000;
constexpr qsizetype mostHighlights = 600;
constexpr qsizetype mostInOneLine = 4;

QTextCharFormat highlightFormat(const ItemText::Highlight& highlight) {
    QTextCharFormat format;
    if (highlight.strength) {
        format.setBackground(tint(scoreColor(0.45), 0.14 + 0.56 * *highlight.strength));
    } else {
        format.setForeground(markColor(Mark::Rejected));
        format.setFontWeight(QFont::Bold);
        format.setFontUnderline(true);
    }
    return format;
}

/// Inserts so that each UTF-16 unit takes one position, as the spans count: a CR LF would otherwise take only one.
void insertPart(QTextCursor& cursor, const QString& text, const QTextCharFormat& format,
                requirements::TextSpan::Part part, const std::vector<ItemText::Highlight>& highlights) {
    const int start = cursor.position();
    const QString shown = text.left(longestShown).replace("\r\n", " \n");
    cursor.insertText(shown, format);
    qsizetype left = mostHighlights;
    for (const ItemText::Highlight& highlight : highlights) {
        const qsizetype end = highlight.span.start + highlight.span.length;
        if (highlight.span.part == part && end <= shown.size() && left-- > 0) {
            QTextCursor stretch = cursor;
            stretch.setPosition(start + int(highlight.span.start));
            stretch.setPosition(start + int(end), QTextCursor::KeepAnchor);
            stretch.mergeCharFormat(highlightFormat(highlight));
        }
    }
}

} // namespace

ItemText::ItemText(const QString& name) {
    setAccessibleName(name);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(3 * fontMetrics().height());
    document()->setDocumentMargin(spacing::medium);
}

void ItemText::present(const QString& label, const requirements::Item& item, std::vector<Highlight> highlights) {
    const int scrolled = item.key == m_item.key ? verticalScrollBar()->value() : 0;
    m_label = label;
    m_item = item;
    m_highlights = std::move(highlights);
    typeset();
    verticalScrollBar()->setValue(scrolled);
}

void ItemText::typeset() {
    QTextCharFormat muted;
    muted.setForeground(mutedColor());
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    QTextBlockFormat spaced;
    spaced.setTopMargin(spacing::small);

    QStringList facts{m_label};
    if (m_item.createdAt) {
        facts << QLocale().toString(io::dateTimeOf(*m_item.createdAt), Tr::tr("d MMM yyyy"));
    }
    facts << m_item.components.join(", ");
    facts.removeAll(QString());

    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.insertText(facts.join(" · "), muted);
    if (!m_item.name.isEmpty()) {
        cursor.insertBlock();
        insertPart(cursor, m_item.name, bold, requirements::TextSpan::Part::Name, m_highlights);
    }
    if (!m_item.text.isEmpty()) {
        cursor.insertBlock({}, {});
        QTextCursor firstLine(document());
        const int start = cursor.position();
        insertPart(cursor, m_item.text, {}, requirements::TextSpan::Part::Text, m_highlights);
        firstLine.setPosition(start);
        firstLine.setBlockFormat(spaced);
    }
    QStringList after;
    if (m_item.text.size() > longestShown) {
        after << Tr::tr("Only the start of the text is shown, but all of it was compared. To read the rest, "
                        "right-click and choose Edit.");
    }
    for (const requirements::Field& field : m_item.fields) {
        // The id that people use is at the top already, so the other id takes its line.
        const bool isLabel = field.name == requirements::ownFields::foreignId && m_label.startsWith(field.value) &&
                             field.value != m_item.key.id && !m_label.startsWith(m_item.key.id);
        after << (isLabel ? Tr::tr("%1: %2").arg(requirements::ownFields::identifier, m_item.key.id)
                          : Tr::tr("%1: %2").arg(field.name, field.value.left(longestShown / 40).simplified()));
    }
    if (!after.isEmpty()) {
        cursor.insertBlock(spaced);
        const QString between = after.size() > mostInOneLine ? QString(QChar::LineSeparator) : QStringLiteral(" · ");
        cursor.insertText(after.join(between).left(longestShown), muted);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ItemText::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = passingMenu(this);
    emit menuWanted(menu);
    menu->addSeparator();
    menu->addAction(Tr::tr("Copy the Selected Text"), this, &QTextEdit::copy)->setEnabled(textCursor().hasSelection());
    const QString foreignId = m_item.field(requirements::ownFields::foreignId);
    menu->addAction(Tr::tr("Copy the Id"), this,
                    [id = foreignId.isEmpty() || !m_label.contains(foreignId) ? m_item.key.id : foreignId] {
                        QApplication::clipboard()->setText(id);
                    })
        ->setEnabled(!m_item.key.id.isEmpty());
    menu->popup(event->globalPos());
}

void ItemText::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

} // namespace lw::views
