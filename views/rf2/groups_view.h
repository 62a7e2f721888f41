#pragma once

#include "views/rf2/concept_sheet.h"

#include <QAbstractScrollArea>

namespace lw::views {

/// Draws a concept's previous and current groups side by side, with a line for each id that is kept. One entry on each
/// side can be selected: choosing one selects its partner too, unless it can be paired with the entry chosen before.
class GroupsView : public QAbstractScrollArea {
    Q_OBJECT

public:
    GroupsView();

    /// Selects the entry of one of the rows, or else the first change.
    void setSheet(ConceptSheet sheet, rf2::RowIndex previous = rf2::noRow, rf2::RowIndex current = rf2::noRow);
    /// Selects the line that shows or hides the long-inactive rows, if there is one.
    void selectFold();
    const ConceptSheet& sheet() const { return m_sheet; }
    std::optional<std::size_t> selected(ConceptSheet::Side side) const { return m_selected.at(std::size_t(side)); }
    /// The entry that was chosen last.
    std::optional<std::size_t> cursorEntry() const { return m_cursor; }
    /// In the viewport.
    QRect rectOf(std::size_t entry) const;

signals:
    void selectionChanged();
    void foldToggled();
    void menuWanted(const QPoint& screenPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    int columnWidth() const;
    /// What its tag leaves of an entry's first line.
    int captionWidth(const ConceptSheet::Entry& entry) const;
    /// Whether a row's module needs a line of its own, as there is no room for it beside the destination.
    bool hasModuleLine(const ConceptSheet::Entry& entry) const;
    int heightOf(const ConceptSheet::Entry& entry) const;
    std::optional<std::size_t> entryAt(const QPoint& position) const;
    void choose(std::size_t entry);
    void scrollTo(std::size_t entry);
    void step(int direction);
    void paintEntry(QPainter& painter, std::size_t at) const;
    void paintLine(QPainter& painter, std::size_t from) const;

    ConceptSheet m_sheet;
    std::vector<int> m_tops;
    std::vector<int> m_heights;
    std::array<std::optional<std::size_t>, 2> m_selected;
    std::optional<std::size_t> m_cursor;
    /// The entry on the other side from the cursor that the analyst chose, and that waits for a partner.
    std::optional<std::size_t> m_held;
    /// Whether the cursor is where setSheet() put it, and not where the analyst did.
    bool m_isSuggestion = true;
};

} // namespace lw::views
