#include "views/widgets/result_table.h"

#include "views/widgets/count_bar.h"
#include "views/widgets/icons.h"
#include "views/widgets/note_sign.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTimer>

namespace lw::views {
namespace {

bool sameColumns(const QList<Column>& first, const QList<Column>& second) {
    return std::ranges::equal(first, second, {}, &Column::title, &Column::title);
}

/// Gives the columns equal shares of the room, except that one which needs less leaves the rest to those that are
/// `full`: whose texts may have any length.
void shareOut(int room, QList<int> columns, int full, QList<int>& pixels) {
    std::ranges::stable_sort(columns, {}, [&](int column) { return pixels[column]; });
    const bool anyIsFull = !columns.isEmpty() && pixels[columns.last()] >= full;
    int needed = 0;
    for (const int column : std::as_const(columns)) {
        needed += pixels[column];
    }
    const int spare = anyIsFull || columns.isEmpty() ? 0 : std::max(room - needed, 0) / int(columns.size());
    for (qsizetype at = 0; at < columns.size(); ++at) {
        int& width = pixels[columns[at]];
        const int share = room / int(columns.size() - at);
        width = width >= full || at + 1 == columns.size() ? share : std::min(width + spare, share);
        room -= width;
    }
}

} // namespace

ResultTable::ResultTable(Jobs& jobs, const QString& name)
    : m_name(name), m_model(new RowModel(this)), m_view(new QTableView), m_filter(new QLineEdit), m_count(mutedLabel()),
      m_emptyLabel(mutedLabel()), m_controls(rowOf({m_filter, m_count})), m_arranging(jobs, Jobs::Lane::Quick),
      m_copying(jobs, Jobs::Lane::Quick) {
    setAccessibleName(name);
    m_filter->setAccessibleName(Tr::tr("Filter of %1").arg(name));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setToolTip(
        Tr::tr("All the words must occur. Write \"a phrase\" in quotes, and field:word for one field."));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_filter->installEventFilter(this);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_arrangement.filter = text;
        m_released = false;
        rearrange();
    });
    m_count->setWordWrap(false);
    setUpView();
    setLayout(columnOf({widgetOf(m_controls), m_view}));
    setFocusProxy(m_view);
}

void ResultTable::setUpView() {
    m_view->setAccessibleName(m_name);
    m_view->setModel(m_model);
    m_view->setItemDelegate(new NoteSign(m_view));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    // The columns share the width, so a bar that came and went could call up the other and send itself away again.
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_view->setAlternatingRowColors(true);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::medium);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setMinimumSectionSize(spacing::large + spacing::medium);
    m_view->horizontalHeader()->setResizeContentsPrecision(0);
    m_view->viewport()->installEventFilter(this);
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_view->viewport()->setLayout(columnOf({m_emptyLabel}));

    connect(m_view->horizontalHeader(), &QHeaderView::sectionClicked, this, &ResultTable::sortBy);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultTable::selectionChanged);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResultTable::selectionChanged);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int /*before*/, int pixels) {
                if (!m_sizing && column < m_widths.size() && QApplication::mouseButtons() != Qt::NoButton &&
                    m_view->horizontalHeader()->underMouse()) {
                    m_widths[column] = {.pixels = pixels, .dragged = true};
                }
            });
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &ResultTable::widenMarks);
    connect(m_view, &QTableView::doubleClicked, this, &ResultTable::activated);
    m_view->installEventFilter(this);
}

void ResultTable::setRows(SharedRows rows, std::optional<quint64> successor) {
    m_successor = successor;
    if (!rows || !m_latest || !sameColumns(rows->columns(), m_latest->columns())) {
        m_arrangement.sortColumn = -1;
        m_released = false;
    }
    m_latest = std::move(rows);
    rearrange();
}

void ResultTable::refreshRows(SharedRows rows) {
    m_latest = std::move(rows);
    if (!m_arranging.isRunning()) {
        m_model->refresh(m_latest);
        widenMarks();
    }
}

void ResultTable::rearrange() {
    m_arranging.cancel();
    if (!m_latest || m_arrangement.isPlain()) {
        present(m_latest ? arrange(*m_latest, m_arrangement, Progress()) : RowOrder());
        return;
    }
    m_arranging.start(
        {}, [rows = m_latest, how = m_arrangement](const Progress& progress) { return arrange(*rows, how, progress); },
        [this](RowOrder order) { present(std::move(order)); });
}

void ResultTable::present(RowOrder order) {
    std::optional<quint64> identity = std::exchange(m_successor, std::nullopt);
    if (const auto current = currentRow(); current && !identity) {
        identity = rows()->identity(*current);
    }
    QSet<quint64> selected;
    const bool otherColumns = !m_latest || !sameColumns(m_model->columns(), m_latest->columns());
    if (selectedCount() > 1 && !otherColumns) {
        selected.reserve(selectedCount());
        for (const quint32 row : selectedRows()) {
            selected.insert(rows()->identity(row));
        }
    }
    m_released = m_released && !identity;
    const int scrolled = m_view->verticalScrollBar()->value();
    const int rowsAbove = std::max(m_view->currentIndex().row(), 0) - scrolled;
    {
        const QSignalBlocker quiet(this);
        m_model->reset(m_latest, std::move(order));
        if (const auto place = identity ? placeOf(*identity) : std::nullopt) {
            moveTo(*place);
            m_view->doItemsLayout();
            m_view->verticalScrollBar()->setValue(*place - rowsAbove);
            selectAll(selected);
        } else if (m_released) {
            m_view->doItemsLayout();
            m_view->verticalScrollBar()->setValue(scrolled);
        } else if (!selectNextOpen() && m_model->rowCount() > 0) {
            moveTo(0);
        }
    }
    m_view->horizontalHeader()->setSortIndicatorShown(m_arrangement.sortColumn >= 0);
    m_view->horizontalHeader()->setSortIndicator(m_arrangement.sortColumn, m_arrangement.sortOrder);
    if (otherColumns) {
        m_widths.clear();
    }
    sizeColumns();
    widenMarks();
    describeCount();
    if (!m_released) {
        emit selectionChanged();
    }
}

void ResultTable::selectAll(const QSet<quint64>& identities) {
    // A view slows with the square of its selection's ranges, so a selection that sorting has scattered is given up.
    constexpr qsizetype mostRanges = 500;
    const auto isWanted = [&](int place) { return identities.contains(rows()->identity(shownRows()[place])); };
    const int count = identities.isEmpty() ? 0 : m_model->rowCount();
    QItemSelection ranges;
    for (int place = 0; place < count && ranges.size() <= mostRanges; ++place) {
        const int first = place;
        while (place < count && isWanted(place)) {
            ++place;
        }
        if (place > first) {
            ranges.select(m_model->index(first, 0), m_model->index(place - 1, m_model->columnCount() - 1));
        }
    }
    if (!ranges.isEmpty() && ranges.size() <= mostRanges) {
        m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    }
}

void ResultTable::sortBy(int column) {
    // Ascending, descending, and then the list's own order again.
    const bool again = column == m_arrangement.sortColumn;
    m_arrangement.sortColumn = again && m_arrangement.sortOrder == Qt::DescendingOrder ? -1 : column;
    m_arrangement.sortOrder = again ? Qt::DescendingOrder : Qt::AscendingOrder;
    rearrange();
}

/// What a column needs only ever grows, so that the others stay put; one that the user has dragged keeps that width.
void ResultTable::sizeColumns() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const QList<Column>& columns = m_model->columns();
    m_widths.resize(columns.size());
    int room = m_view->viewport()->width();
    QList<int> sharing;
    QList<int> pixels;
    for (int column = 0; column < columns.size(); ++column) {
        Width& width = m_widths[column];
        const bool isLong = columns[column].kind == Column::Kind::Long;
        if (const int most = (isLong ? 32 : 18) * digit; !width.dragged && width.pixels < most + spacing::large) {
            const int text = columns[column].kind == Column::Kind::Mark ? 0 : widestCell(column);
            width.pixels = std::max({width.pixels, m_view->horizontalHeader()->minimumSectionSize(),
                                     std::min(text, most) + spacing::large});
        }
        pixels << width.pixels;
        if (isLong && !width.dragged) {
            sharing << column;
        } else {
            room -= width.pixels;
        }
    }
    // Where the table has to scroll anyway, long texts get room to be read.
    if (room > sharing.size() * 10 * digit) {
        shareOut(room, sharing, 32 * digit + spacing::large, pixels);
    }
    m_sizing = true;
    for (int column = 0; column < columns.size(); ++column) {
        m_view->setColumnWidth(column, pixels[column]);
    }
    m_sizing = false;
}

/// Few rows have a remark, so a sample would miss them: the marks get the room that those on screen need.
void ResultTable::widenMarks() {
    const QList<Column>& columns = m_model->columns();
    if (columns.isEmpty() || m_widths.size() != columns.size() || columns[0].kind != Column::Kind::Mark ||
        m_widths[0].dragged) {
        return;
    }
    const int first = m_view->verticalScrollBar()->value();
    const int onScreen = m_view->viewport()->height() / m_view->verticalHeader()->defaultSectionSize() + 1;
    int needed = 0;
    for (int place = first; place < std::min(first + onScreen, m_model->rowCount()); ++place) {
        if (const Remark remark = rows()->remark(shownRows()[place]); !remark.tag.isEmpty() || !remark.note.isEmpty()) {
            needed = std::max(needed, m_view->sizeHintForIndex(m_model->index(place, 0)).width());
        }
    }
    needed = std::min(needed, 18 * fontMetrics().horizontalAdvance(u'0'));
    if (needed > m_widths[0].pixels) {
        m_widths[0].pixels = needed;
        sizeColumns();
    }
}

int ResultTable::widestCell(int column) const {
    constexpr int sampledRows = 60;
    constexpr qsizetype measuredLetters = 64;
    const int step = std::max(1, m_model->rowCount() / sampledRows);
    int width =
        fontMetrics().horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    for (int row = m_model->rowCount() - 1; row >= 0; row -= step) {
        const QString text = m_model->index(row, column).data().toString();
        width = std::max(width, fontMetrics().horizontalAdvance(text.left(measuredLetters)));
    }
    return width;
}

void ResultTable::describeCount() {
    const qsizetype total = rows() ? rows()->count() : 0;
    const bool narrowed = m_model->rowCount() != total;
    m_count->setText(Tr::tr("%1 of %2").arg(countText(m_model->rowCount()), countText(total)));
    m_count->setMinimumWidth(0);
    m_count->setVisible(narrowed);
    m_emptyLabel->setText(narrowed ? Tr::tr("Nothing passes the filter.") : m_emptyText);
    m_emptyLabel->setVisible(m_model->rowCount() == 0);
}

std::optional<qsizetype> ResultTable::currentRow() const {
    const QModelIndex current = m_view->currentIndex();
    const QItemSelection selection = m_view->selectionModel()->selection();
    if (selection.isEmpty()) {
        return std::nullopt;
    }
    return shownRows()[selection.contains(current) ? current.row() : selection.first().top()];
}

qsizetype ResultTable::selectedCount() const {
    qsizetype count = 0;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        count += range.height();
    }
    return count;
}

std::vector<bool> ResultTable::selectedPlaces() const {
    std::vector<bool> selected(shownRows().size());
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        std::fill(selected.begin() + range.top(), selected.begin() + range.bottom() + 1, true);
    }
    return selected;
}

RowOrder ResultTable::selectedRows() const {
    const std::vector<bool> selected = selectedPlaces();
    RowOrder chosen;
    for (std::size_t place = 0; place < selected.size(); ++place) {
        if (selected[place]) {
            chosen.push_back(shownRows()[place]);
        }
    }
    return chosen;
}

std::optional<int> ResultTable::placeOf(quint64 identity) const {
    const auto found = std::ranges::find(shownRows(), identity, [this](quint32 row) { return rows()->identity(row); });
    return found == shownRows().end() ? std::nullopt : std::optional(int(found - shownRows().begin()));
}

bool ResultTable::select(quint64 identity) {
    const auto place = placeOf(identity);
    if (place) {
        moveTo(*place);
    }
    return place.has_value();
}

bool ResultTable::selectNext(const Rows::Test& wanted) {
    const std::vector<bool> selected = selectedPlaces();
    const int count = m_model->rowCount();
    const int start = m_view->currentIndex().row() + 1;
    for (int step = 0; step < count; ++step) {
        const int place = (start + step) % count;
        if (!selected[place] && wanted(shownRows()[place])) {
            moveTo(place);
            return true;
        }
    }
    return false;
}

bool ResultTable::selectNextOpen() {
    return selectNext(
        [this](qsizetype row) { return rows()->mark(row) == Mark::Open || rows()->mark(row) == Mark::Suspect; });
}

void ResultTable::moveTo(int place) {
    m_view->selectionModel()->setCurrentIndex(m_model->index(place, 0),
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

void ResultTable::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void ResultTable::setFilterHint(const QString& hint) {
    m_filter->setPlaceholderText(hint);
}

void ResultTable::setEmptyText(const QString& text) {
    m_emptyText = text;
    describeCount();
}

void ResultTable::addControl(QWidget* control) {
    m_controls->addWidget(control);
}

void ResultTable::copySelection() {
    if (selectedCount() > 0) {
        m_copying.start(
            Tr::tr("Copying"),
            [table = tableOf(rows(), selectedRows())](const Progress&) { return io::toTabSeparated(table); },
            [](const QString& text) { QApplication::clipboard()->setText(text); });
    }
}

ExportChoice ResultTable::exportChoice() const {
    ExportChoice choice{.label = Tr::tr("%1 as Shown").arg(m_name),
                        .fileName = m_name.toLower().replace(u' ', u'-'),
                        .types = {{Tr::tr("CSV"), "csv"}, {Tr::tr("Excel workbook"), "xlsx"}}};
    if (!shownRows().empty()) {
        choice.prepare = [this](const QString& path) {
            return [path, table = tableOf(rows(), shownRows())](const Progress& progress) {
                io::writeTable(path, table, progress);
            };
        };
    }
    return choice;
}

bool ResultTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_view->viewport() && event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width()) {
            sizeColumns();
        }
        widenMarks();
        if (const int bottom = m_view->visualRect(m_view->currentIndex()).bottom();
            bottom > resize->size().height() && bottom <= resize->oldSize().height()) {
            QTimer::singleShot(0, this, [this] { m_view->scrollTo(m_view->currentIndex()); });
        }
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == m_view && enter) {
        emit activated();
        return true;
    }
    if (watched == m_filter && (enter || key == Qt::Key_Down || key == Qt::Key_Escape)) {
        if (key == Qt::Key_Escape) {
            m_filter->clear();
        }
        m_view->setFocus();
        return true;
    }
    return false;
}

} // namespace lw::views
