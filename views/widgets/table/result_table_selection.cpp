#include "views/widgets/table/column_layout.h"
#include "views/widgets/table/result_table.h"

#include <QScrollBar>

namespace lw::views {

std::optional<int> ResultTable::currentLine() const {
    const QModelIndex current = m_view->currentIndex();
    const QItemSelection selection = m_view->selectionModel()->selection();
    if (selection.isEmpty()) {
        return std::nullopt;
    }
    return selection.contains(current) ? current.row() : selection.first().top();
}

std::optional<qsizetype> ResultTable::currentRow() const {
    const std::optional<int> line = currentLine();
    return line ? std::optional<qsizetype>(shownRows()[m_model->spanAt(*line).begin]) : std::nullopt;
}

/// The spans are in order and apart, although a heading and its rows may both be selected.
std::vector<RowModel::Span> ResultTable::selectedSpans() const {
    std::vector<RowModel::Span> spans;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        spans.push_back({m_model->spanAt(range.top()).begin, m_model->spanAt(range.bottom()).end});
    }
    std::ranges::sort(spans, {}, &RowModel::Span::begin);
    for (quint32 covered = 0; RowModel::Span & span : spans) {
        span.begin = std::max(span.begin, covered);
        covered = span.end = std::max(span.end, covered);
    }
    return spans;
}

qsizetype ResultTable::selectedCount() const {
    qsizetype count = 0;
    for (const auto& [begin, end] : selectedSpans()) {
        count += end - begin;
    }
    return count;
}

RowOrder ResultTable::selectedRows() const {
    RowOrder chosen;
    for (const auto& [begin, end] : selectedSpans()) {
        chosen.insert(chosen.end(), shownRows().begin() + begin, shownRows().begin() + end);
    }
    return chosen;
}

ListCursor ResultTable::cursor() const {
    constexpr qsizetype mostRemembered = 50'000;
    ListCursor cursor{.current = m_successor};
    if (const std::optional<int> line = currentLine(); line && !cursor.current) {
        const auto group = m_model->headingAt(*line);
        cursor.isOnHeading = group.has_value();
        cursor.current = group ? arranged()->groups[*group].identity : rows()->identity(*currentRow());
    }
    if (const qsizetype count = selectedCount(); !m_model->isGrouped() && count > 1 && count <= mostRemembered) {
        std::ranges::for_each(selectedRows(), [&](quint32 row) { cursor.selected.insert(rows()->identity(row)); });
    }
    return cursor;
}

void ResultTable::restoreCursor(const Arrival& arrival, int scrolled, int linesAbove) {
    if (const std::optional<quint32> found = arrival.places.current) {
        const int line = arrival.cursor.isOnHeading ? m_model->lineOfHeading(*found) : m_model->revealPlace(*found);
        moveTo(line);
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(line - linesAbove);
        QItemSelection ranges;
        for (const auto& [begin, end] : arrival.places.selected) {
            ranges.select(m_model->index(int(begin), 0), m_model->index(int(end) - 1, m_model->columnCount() - 1));
        }
        if (!ranges.isEmpty()) {
            m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
        }
    } else if (m_released) {
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(scrolled);
    } else if (!selectNextOpen() && m_model->rowCount() > 0) {
        moveTo(0);
    }
}

bool ResultTable::select(quint64 identity) {
    const auto place = rows() ? locate({.current = identity}, *rows(), *arranged()).current : std::nullopt;
    if (place) {
        moveTo(m_model->revealPlace(*place));
    }
    return place.has_value();
}

void ResultTable::selectNearest(std::function<double(qsizetype)> distance) {
    if (!shownRows().empty()) {
        m_seeking.start(
            {},
            [list = rows(), shown = arranged(), distance = std::move(distance)](const Progress&) {
                return quint32(std::ranges::min_element(shown->order, {}, distance) - shown->order.begin());
            },
            [this](quint32 place) {
                moveTo(m_model->revealPlace(place));
                m_view->setFocus();
            });
    }
}

bool ResultTable::selectNext(const Rows::Test& wanted) {
    return selectNextLine(wanted, false);
}

bool ResultTable::selectNextOpen() {
    return selectNextLine([this](qsizetype row) { return isToReview(rows()->mark(row)); }, true);
}

bool ResultTable::selectNextLine(const Rows::Test& wanted, bool wantsOpenRows) {
    const std::vector<RowModel::Span> selected = selectedSpans();
    const auto isSelected = [&](quint32 place) {
        const auto span = std::ranges::upper_bound(selected, place, {}, &RowModel::Span::end);
        return span != selected.end() && span->begin <= place;
    };
    const int count = m_model->rowCount();
    const int start = m_view->currentIndex().row() + 1;
    for (int step = 0; step < count; ++step) {
        const int line = (start + step) % count;
        const auto group = m_model->headingAt(line);
        // The tally spares a look at every row of a large group that is done.
        const RowModel::Tally* tally = group && wantsOpenRows ? m_model->tallyOf(*group) : nullptr;
        const auto [begin, end] = m_model->spanAt(line);
        const bool isOpenGroup = group && m_model->isOpen(*group);
        const bool isDone = tally && tally->toReview == 0;
        if (!isSelected(begin) && !isOpenGroup && !isDone &&
            std::any_of(shownRows().begin() + begin, shownRows().begin() + end, wanted)) {
            moveTo(line);
            return true;
        }
    }
    return false;
}

void ResultTable::moveTo(int line) {
    m_view->selectionModel()->setCurrentIndex(m_model->index(line, 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_view->scrollTo(m_view->currentIndex());
}

void ResultTable::clearSelection() {
    m_view->clearSelection();
    m_released = false;
}

void ResultTable::releaseSelection() {
    m_view->clearSelection();
    m_released = true;
}

/// Enter opens and closes a group, and so do the arrow keys, as in a tree.
bool ResultTable::handleKey(int key) {
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const int line = m_view->currentIndex().row();
    const auto group = m_model->headingAt(line);
    if (group && (isEnter || key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_model->setOpen(*group, isEnter ? !m_model->isOpen(*group) : key == Qt::Key_Right);
    } else if (key == Qt::Key_Left && m_model->isGrouped() && line >= 0 && m_view->currentIndex().column() == 0) {
        moveTo(m_model->lineOfHeading(m_model->groupAt(line)));
    } else if (isEnter) {
        emit activated();
    } else {
        return false;
    }
    return true;
}

void ResultTable::setAllOpen(bool open) {
    // The list may have been emptied while the menu was open.
    if (!m_model->isGrouped()) {
        return;
    }
    const std::size_t group = m_model->groupAt(currentLine().value_or(0));
    m_model->setAllOpen(open);
    m_layout->sizeColumns();
    moveTo(m_model->lineOfHeading(group));
}

} // namespace lw::views
