#include "views/widgets/table/result_table.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/cell_delegate.h"
#include "views/widgets/table/column_layout.h"
#include "views/widgets/table/filter_field.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

namespace lw::views {

ResultTable::ResultTable(Jobs& jobs, const QString& name)
    : m_name(name), m_model(new RowModel(this)), m_view(new QTableView), m_delegate(new CellDelegate(*m_model, m_view)),
      m_filter(new FilterField), m_count(mutedLabel()), m_groupButton(textButton("group", Tr::tr("Group"))),
      m_columnButton(iconButton("columns", Tr::tr("Choose the columns"))), m_filterNotes(plainLabel()),
      m_emptyLabel(plainLabel()), m_controls(rowOf({m_filter, m_count, m_groupButton, m_columnButton})),
      m_arranging(jobs, Jobs::Lane::Quick), m_tallying(jobs, Jobs::Lane::Quick), m_seeking(jobs, Jobs::Lane::Quick),
      m_copying(jobs, Jobs::Lane::Quick) {
    setAccessibleName(name);
    m_filter->setAccessibleName(Tr::tr("Filter of %1").arg(name));
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_arrangement.filter = m_filter->filter();
        m_released = false;
        rearrange();
    });
    connect(m_filter, &FilterField::left, m_view, qOverload<>(&QWidget::setFocus));
    m_count->setWordWrap(false);
    m_groupButton->setObjectName("groupBy");
    m_groupButton->setToolTip(
        Tr::tr("Folds the rows that share a value into groups, each of which takes one decision."));
    m_columnButton->setObjectName("chooseColumns");
    connect(m_groupButton, &QToolButton::clicked, this, &ResultTable::showGroupMenu);
    connect(m_columnButton, &QToolButton::clicked, this, &ResultTable::showColumnMenu);
    m_filterNotes->setObjectName("filterNotes");
    m_filterNotes->hide();
    setUpView();
    setLayout(columnOf({widgetOf(m_controls), m_filterNotes, m_view}));
    setFocusProxy(m_view);
}

void ResultTable::setUpView() {
    m_view->setAccessibleName(m_name);
    m_view->setModel(m_model);
    m_view->setItemDelegate(m_delegate);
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
    QHeaderView* header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(spacing::large + spacing::medium);
    header->setResizeContentsPrecision(0);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_layout = new ColumnLayout(*m_view, *m_model);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    m_emptyLabel->setObjectName("emptyList");
    m_emptyLabel->setAlignment(Qt::AlignCenter);
    m_emptyLabel->setMargin(spacing::large);
    m_view->viewport()->setLayout(columnOf({m_emptyLabel}));

    connect(header, &QHeaderView::sectionClicked, this, &ResultTable::cycleSorting);
    connect(header, &QWidget::customContextMenuRequested, this, &ResultTable::showHeaderMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultTable::selectionChanged);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResultTable::selectionChanged);
    connect(m_view, &QTableView::doubleClicked, this, [this] { handleKey(Qt::Key_Return); });
    // A heading is drawn in the same place however far the columns are scrolled.
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, m_view->viewport(),
            qOverload<>(&QWidget::update));
}

void ResultTable::setRows(SharedRows rows, std::optional<quint64> successor) {
    m_successor = successor;
    if (!rows || !m_latest || ColumnLayout::kindOf(rows->columns()) != ColumnLayout::kindOf(m_latest->columns())) {
        m_arrangement.sortKey.clear();
        m_released = false;
    }
    m_latest = std::move(rows);
    rearrange();
}

void ResultTable::refreshRows(SharedRows rows) {
    m_latest = std::move(rows);
    if (!m_arranging.isRunning()) {
        m_model->refresh(m_latest);
        m_layout->widenMarks();
        tally();
    }
}

ResultTable::Arrival ResultTable::arrangeFor(const SharedRows& rows, const lists::Arrangement& how,
                                             const ListCursor& cursor, const Progress& progress) {
    Arrival arrival{.rows = rows, .arranged = std::make_shared<const lists::Arranged>(), .cursor = cursor};
    try {
        if (rows) {
            arrival.arranged = std::make_shared<const lists::Arranged>(arrange(*rows, how, progress));
            arrival.places = locate(cursor, *rows, *arrival.arranged);
        }
    } catch (const Error& error) {
        arrival.error = error.message();
    }
    return arrival;
}

void ResultTable::rearrange() {
    constexpr qsizetype mostRowsAtOnce = 100'000;
    m_arranging.cancel();
    if (!m_latest || (m_arrangement.isPlain() && m_latest->count() <= mostRowsAtOnce)) {
        present(arrangeFor(m_latest, m_arrangement, cursor(), Progress()));
        return;
    }
    m_arranging.start(
        {},
        [rows = m_latest, how = m_arrangement, wanted = cursor()](const Progress& progress) {
            return arrangeFor(rows, how, wanted, progress);
        },
        [this](Arrival arrival) { present(std::move(arrival)); });
}

void ResultTable::present(Arrival arrival) {
    // The analyst may have moved on while the rows were being arranged.
    if (ListCursor now = cursor(); m_latest && now != arrival.cursor) {
        arrival.places = locate(now, *m_latest, *arrival.arranged);
        arrival.cursor = std::move(now);
    }
    m_successor.reset();
    m_seeking.cancel();
    m_released = m_released && !arrival.cursor.current;
    const QList<Column> columns = m_latest ? m_latest->columns() : QList<Column>();
    if (ColumnLayout::kindOf(columns) != ColumnLayout::kindOf(m_model->columns())) {
        m_layout->forgetWidths();
        arrival.places.selected.clear();
    }
    const int scrolled = m_view->verticalScrollBar()->value();
    const int linesAbove = std::max(m_view->currentIndex().row(), 0) - scrolled;
    {
        const QSignalBlocker quiet(this);
        m_model->reset(arrival.rows, arrival.arranged, ColumnLayout::shownAmong(columns));
        m_model->refresh(m_latest);
        layOutColumns();
        restoreCursor(arrival, scrolled, linesAbove);
    }
    m_layout->widenMarks();
    m_filterError = arrival.error;
    m_filter->setColumns(columns);
    describeList();
    tally();
    const QString applied = arrival.error.isEmpty() ? m_arrangement.filter.trimmed() : QString();
    if (std::exchange(m_appliedFilter, applied) != applied) {
        emit filterChanged();
    }
    emit rearranged();
    if (!m_released) {
        emit selectionChanged();
    }
}

void ResultTable::layOutColumns() {
    constexpr int wrappedLines = 3;
    const int lines = ColumnLayout::wraps(m_model->columns()) ? wrappedLines : 1;
    m_delegate->setLineCount(lines);
    if (const int height = lines * fontMetrics().height() + spacing::medium;
        height != m_view->verticalHeader()->defaultSectionSize()) {
        m_view->verticalHeader()->setDefaultSectionSize(height);
    }
    const auto section = int(shownColumns().indexOf(findField(m_model->columns(), m_arrangement.sortKey)));
    m_view->horizontalHeader()->setSortIndicatorShown(section >= 0);
    m_view->horizontalHeader()->setSortIndicator(section, m_arrangement.sortOrder);
    m_layout->sizeColumns();
}

void ResultTable::tally() {
    m_tallying.cancel();
    if (m_model->isGrouped()) {
        m_tallying.start(
            {},
            [list = rows(), groups = arranged()](const Progress& progress) {
                return tallyGroups(*list, *groups, progress);
            },
            [this](std::vector<RowModel::Tally> tallies) { m_model->setTallies(std::move(tallies)); });
    }
}

void ResultTable::describeList() {
    const qsizetype total = rows() ? rows()->count() : 0;
    const bool isNarrowed = std::ssize(shownRows()) != total;
    m_count->setText(Tr::tr("%1 of %2").arg(countText(std::ssize(shownRows())), countText(total)));
    m_count->setMinimumWidth(0);
    m_count->setVisible(isNarrowed && m_filterError.isEmpty());
    setLine(m_filterNotes, arranged()->notes.join(u' '), Mark::Suspect);

    const QString absence =
        isNarrowed ? Tr::plural("The filter hides {the only row|all %Ln rows}.", total) : m_emptyText;
    setLine(m_emptyLabel,
            !shownRows().empty()      ? QString()
            : m_filterError.isEmpty() ? absence
                                      : m_filterError,
            m_filterError.isEmpty() ? Mark::None : Mark::Rejected);

    const int grouped = arranged()->groupColumn;
    const QString title = grouped < 0 ? QString()
                                      : fontMetrics().elidedText(m_model->columns()[grouped].title, Qt::ElideRight,
                                                                 7 * fontMetrics().height());
    m_groupButton->setText(
        grouped < 0 ? m_groupButton->accessibleName()
                    : asMenuText(Tr::plural("%Ln {group|groups} by %1", std::ssize(arranged()->groups)).arg(title)));
    m_groupButton->setEnabled(rows() != nullptr);
    m_columnButton->setEnabled(rows() != nullptr);
}

void ResultTable::sortBy(const QString& key, Qt::SortOrder order) {
    m_arrangement.sortKey = key;
    m_arrangement.sortOrder = order;
    rearrange();
}

/// Sorts in ascending order, then in descending order, and then restores the list's own.
void ResultTable::cycleSorting(int section) {
    const QString key = m_model->columnAt(section).key;
    const bool isAgain = key == m_arrangement.sortKey;
    sortBy(isAgain && m_arrangement.sortOrder == Qt::DescendingOrder ? QString() : key,
           isAgain ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void ResultTable::groupBy(const QString& key) {
    // Following the current row would open a group somewhere, and hide the overview that grouping is for.
    if (!key.isEmpty()) {
        clearSelection();
        m_model->setAllOpen(false);
    } else if (const auto row = currentRow()) {
        m_successor = rows()->identity(*row);
    }
    m_arrangement.groupKey = key;
    rearrange();
}

void ResultTable::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void ResultTable::clearFilter() {
    m_filter->clear();
}

void ResultTable::setEmptyText(const QString& text) {
    m_emptyText = text;
    describeList();
}

void ResultTable::addControl(QWidget* control) {
    m_controls->insertWidget(m_controls->indexOf(m_groupButton), control);
}

void ResultTable::copySelection() {
    if (selectedCount() > 0) {
        m_copying.start(
            Tr::tr("Copying"),
            [table = tableOf(rows(), selectedRows(), shownColumns())](const Progress&) {
                return io::toTabSeparated(table);
            },
            [](const QString& text) { QApplication::clipboard()->setText(text); });
    }
}

ExportChoice ResultTable::exportChoice() const {
    ExportChoice choice{.label = Tr::tr("%1 as Shown").arg(m_name),
                        .fileName = m_name.toLower().replace(u' ', u'-'),
                        .types = {{Tr::tr("CSV"), "csv"}, {Tr::tr("Excel workbook"), "xlsx"}}};
    if (!shownRows().empty()) {
        choice.prepare = [this](const QString& path) {
            // A file has no headings, so the column that names the groups comes along.
            QList<int> columns = shownColumns();
            if (const int grouped = arranged()->groupColumn; grouped >= 0 && !columns.contains(grouped)) {
                columns << grouped;
            }
            return [path, table = tableOf(rows(), shownRows(), columns)](const Progress& progress) {
                io::writeTable(path, table, progress);
            };
        };
    }
    return choice;
}

bool ResultTable::eventFilter(QObject* watched, QEvent* event) {
    const bool isViewport = watched == m_view->viewport();
    if (isViewport && event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width()) {
            m_layout->sizeColumns();
        }
        m_layout->widenMarks();
        if (const int bottom = m_view->visualRect(m_view->currentIndex()).bottom();
            bottom > resize->size().height() && bottom <= resize->oldSize().height()) {
            QTimer::singleShot(0, this, [this] { m_view->scrollTo(m_view->currentIndex()); });
        }
    } else if (isViewport &&
               (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)) {
        const auto* press = static_cast<QMouseEvent*>(event);
        const int line = m_view->rowAt(press->pos().y());
        if (press->button() == Qt::LeftButton && press->pos().x() < spacing::large + spacing::medium &&
            m_model->headingAt(line)) {
            moveTo(line);
            return handleKey(Qt::Key_Return);
        }
    } else if (event->type() == QEvent::ContextMenu) {
        const QRect current = m_view->visualRect(m_view->currentIndex());
        const QPoint at = isViewport ? static_cast<QContextMenuEvent*>(event)->pos() : current.bottomRight();
        showMenu(m_view->viewport()->mapToGlobal(at), isViewport ? m_view->columnAt(at.x()) : -1);
        return true;
    }
    return !isViewport && event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent*>(event)->key());
}

} // namespace lw::views
