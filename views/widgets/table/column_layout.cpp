#include "views/widgets/table/column_layout.h"

#include "views/widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QSettings>

namespace lw::views {
namespace {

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

QString settingFor(const QList<Column>& columns, const char* name) {
    return QStringLiteral("lists/%1/%2").arg(ColumnLayout::kindOf(columns), name);
}

} // namespace

ColumnLayout::ColumnLayout(QTableView& view, const RowModel& model) : QObject(&view), m_view(view), m_model(model) {
    connect(view.horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int section, int /*before*/, int pixels) {
                if (!m_sizing && section < m_model.columnCount() && QApplication::mouseButtons() != Qt::NoButton &&
                    m_view.horizontalHeader()->underMouse()) {
                    m_widths.insert(m_model.columnAt(section).key, {.pixels = pixels, .dragged = true});
                }
            });
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, &ColumnLayout::widenMarks);
}

QString ColumnLayout::kindOf(const QList<Column>& columns) {
    return columns.value(0).key + u'-' + columns.value(1).key;
}

QList<int> ColumnLayout::shownAmong(const QList<Column>& columns) {
    const QVariantMap chosen = QSettings().value(settingFor(columns, "shown")).toMap();
    QList<int> shown;
    for (int place = 0; place < columns.size(); ++place) {
        if (chosen.value(columns[place].key, !columns[place].isOptional).toBool()) {
            shown << place;
        }
    }
    return shown.isEmpty() && !columns.isEmpty() ? QList<int>{0} : shown;
}

void ColumnLayout::setShown(const QList<Column>& columns, int column, bool shown) {
    QSettings settings;
    QVariantMap chosen = settings.value(settingFor(columns, "shown")).toMap();
    if (shown == columns[column].isOptional) {
        chosen.insert(columns[column].key, shown);
    } else {
        chosen.remove(columns[column].key);
    }
    settings.setValue(settingFor(columns, "shown"), chosen);
}

bool ColumnLayout::wraps(const QList<Column>& columns) {
    return QSettings().value(settingFor(columns, "wraps")).toBool();
}

void ColumnLayout::setWraps(const QList<Column>& columns, bool wraps) {
    QSettings().setValue(settingFor(columns, "wraps"), wraps);
}

void ColumnLayout::sizeColumns() {
    const int digit = m_view.fontMetrics().horizontalAdvance(u'0');
    int room = m_view.viewport()->width();
    QList<int> sharing;
    QList<int> pixels;
    for (int section = 0; section < m_model.columnCount(); ++section) {
        const Column& column = m_model.columnAt(section);
        Width& width = m_widths[column.key];
        const bool isLong = column.kind == Column::Kind::Long;
        if (const int most = (isLong ? 32 : 20) * digit; !width.dragged && width.pixels < most + spacing::large) {
            const int text = column.kind == Column::Kind::Mark ? 0 : widestCell(section);
            width.pixels = std::max(
                {width.pixels, m_view.horizontalHeader()->minimumSectionSize(), std::min(text, most) + spacing::large});
        }
        pixels << width.pixels;
        if (isLong && !width.dragged) {
            sharing << section;
        } else {
            room -= width.pixels;
        }
    }
    // Where the table has to scroll anyway, long texts get room to be read.
    if (room > sharing.size() * 10 * digit) {
        shareOut(room, sharing, 32 * digit + spacing::large, pixels);
    }
    m_sizing = true;
    for (int section = 0; section < pixels.size(); ++section) {
        m_view.setColumnWidth(section, pixels[section]);
    }
    m_sizing = false;
}

void ColumnLayout::widenMarks() {
    if (m_model.columnCount() == 0 || m_model.columnAt(0).kind != Column::Kind::Mark) {
        return;
    }
    const int first = m_view.verticalScrollBar()->value();
    const int onScreen = m_view.viewport()->height() / m_view.verticalHeader()->defaultSectionSize() + 1;
    int needed = 0;
    for (int line = first; line < std::min(first + onScreen, m_model.rowCount()); ++line) {
        if (const QModelIndex mark = m_model.index(line, 0);
            !(mark.data().toString() + mark.data(RowModel::noteRole).toString()).isEmpty()) {
            needed = std::max(needed, m_view.sizeHintForIndex(mark).width() + spacing::small);
        }
    }
    needed = std::min(needed, 18 * m_view.fontMetrics().horizontalAdvance(u'0'));
    if (Width& width = m_widths[m_model.columnAt(0).key]; !width.dragged && needed > width.pixels) {
        width.pixels = needed;
        sizeColumns();
    }
}

int ColumnLayout::widestCell(int section) const {
    constexpr qsizetype sampledRows = 60;
    constexpr qsizetype measuredLetters = 64;
    const QFontMetrics metrics = m_view.fontMetrics();
    const RowOrder& order = m_model.order();
    int width = metrics.horizontalAdvance(m_model.columnAt(section).title);
    for (qsizetype place = std::ssize(order) - 1; place >= 0;
         place -= std::max<qsizetype>(1, std::ssize(order) / sampledRows)) {
        width = std::max(
            width, metrics.horizontalAdvance(m_model.textOf(order[std::size_t(place)], section).left(measuredLetters)));
    }
    return width;
}

} // namespace lw::views
