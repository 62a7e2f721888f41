#include "views/widgets/difference_view.h"

#include "core/base/tr.h"
#include "views/widgets/theme.h"

namespace lw::views {
namespace {

/// More would take too long to lay out, so long stretches lose their middle.
constexpr qsizetype longestPiece = 1200;
constexpr int longestDifference = 12'000;

void insertPieces(QTextCursor& cursor, const TextDifference& pieces, QFont::Weight weight) {
    bool abutsRemoved = false;
    for (const TextPiece& piece : pieces) {
        if (cursor.position() > longestDifference) {
            cursor.insertText(Tr::tr("… The rest of the text is not shown."), {});
            return;
        }
        QTextCharFormat plain;
        plain.setFontWeight(weight);
        QTextCharFormat format = plain;
        if (piece.fate != TextPiece::Fate::Kept) {
            const bool isAdded = piece.fate == TextPiece::Fate::Added;
            format.setBackground(tint(markColor(isAdded ? Mark::Accepted : Mark::Rejected), 0.25));
            format.setFontUnderline(isAdded);
            format.setFontStrikeOut(!isAdded);
        }
        if (abutsRemoved && piece.fate == TextPiece::Fate::Added) {
            cursor.insertText(QStringLiteral(" "), plain);
        }
        const QString text = piece.text.trimmed();
        abutsRemoved = piece.fate == TextPiece::Fate::Removed && text.size() == piece.text.size();
        cursor.insertText(text.size() > longestPiece
                              ? text.left(longestPiece / 2) + QStringLiteral(" … ") + text.right(longestPiece / 2)
                              : text,
                          format);
        cursor.insertText(piece.text.sliced(text.size()), plain);
    }
}

} // namespace

DifferenceView::DifferenceView() {
    setObjectName("difference");
    setAccessibleName(Tr::tr("How the wording changed"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setMinimumHeight(3 * fontMetrics().height());
    document()->setDocumentMargin(spacing::medium);
}

void DifferenceView::present(TextDifference name, TextDifference text) {
    m_name = std::move(name);
    m_text = std::move(text);
    setAccessibleDescription((markedUp(m_name) + u'\n' + markedUp(m_text)).trimmed());
    typeset();
}

void DifferenceView::typeset() {
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    insertPieces(cursor, m_name, QFont::DemiBold);
    if (!m_name.isEmpty() && !m_text.isEmpty()) {
        QTextBlockFormat spaced;
        spaced.setTopMargin(spacing::small);
        cursor.insertBlock(spaced);
    }
    insertPieces(cursor, m_text, QFont::Normal);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void DifferenceView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

} // namespace lw::views
