#include "views/widgets/table/row_model.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

QVariant alignmentOf(Column::Kind kind) {
    const bool number = kind == Column::Kind::Count || kind == Column::Kind::Score;
    return int(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void RowModel::reset(SharedRows rows, SharedArranged arranged, QList<int> shownColumns) {
    beginResetModel();
    m_rows = std::move(rows);
    if (arranged != m_arranged) {
        m_arranged = std::move(arranged);
        m_arrangedRows = m_arranged->groups.empty() ? nullptr : m_rows;
        m_titles.clear();
        m_tallies.clear();
    }
    m_columns = m_rows ? m_rows->columns() : QList<Column>();
    m_shownColumns = std::move(shownColumns);
    numberLines();
    learnOpenings();
    endResetModel();
}

void RowModel::refresh(SharedRows rows) {
    m_rows = std::move(rows);
    announceCells();
}

void RowModel::setTallies(std::vector<Tally> tallies) {
    m_tallies = std::move(tallies);
    announceCells();
}

void RowModel::announceCells() {
    if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void RowModel::numberLines() {
    const std::vector<lists::Group>& groups = m_arranged->groups;
    m_headingLines.resize(groups.size());
    m_lineCount = groups.empty() ? int(order().size()) : 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        m_headingLines[group] = m_lineCount;
        m_lineCount += 1 + (isOpen(group) ? int(groups[group].size) : 0);
    }
}

void RowModel::learnOpenings() {

    m_openings = QList<lists::CommonOpenings>(m_shownColumns.size());
    for (int section = 0; section < m_shownColumns.size(); ++section) {
        if (columnAt(section).kind == Column::Kind::Long) {
            QStringList sample;
            for (qsizetype row = 0; row < m_rows->count();
                 row += m_rows->count() / lists::CommonOpenings::sampleSize + 1) {
                sample << textOf(row, section);
            }
            m_openings[section] = lists::CommonOpenings(sample);
        }
    }
}

std::size_t RowModel::groupAt(int line) const {
    return std::size_t(std::ranges::upper_bound(m_headingLines, line) - m_headingLines.begin()) - 1;
}

std::optional<std::size_t> RowModel::headingAt(int line) const {
    return isGrouped() && line >= 0 && lineOfHeading(groupAt(line)) == line ? std::optional(groupAt(line))
                                                                            : std::nullopt;
}

RowModel::Span RowModel::spanAt(int line) const {
    if (!isGrouped()) {
        return {quint32(line), quint32(line + 1)};
    }
    const lists::Group& group = m_arranged->groups[groupAt(line)];
    const auto below = quint32(line - lineOfHeading(groupAt(line)));
    return below == 0 ? Span{group.begin, group.begin + group.size}
                      : Span{group.begin + below - 1, group.begin + below};
}

int RowModel::revealPlace(quint32 place) {
    if (!isGrouped()) {
        return int(place);
    }
    const std::vector<lists::Group>& groups = m_arranged->groups;
    const auto group =
        std::size_t(std::ranges::upper_bound(groups, place, {}, &lists::Group::begin) - groups.begin()) - 1;
    setOpen(group, true);
    return lineOfHeading(group) + 1 + int(place - groups[group].begin);
}

QString RowModel::titleOf(std::size_t group) const {
    QString& title = m_titles[group];
    if (title.isEmpty()) {
        title =
            cellText(valuesOf(*m_arrangedRows, *m_arranged, m_arranged->groups[group]).join("; "), Column::Kind::Long);
        title = title.isEmpty() ? Tr::tr("(no value)") : title;
    }
    return title;
}

QString RowModel::countsOf(std::size_t group) const {
    const quint32 size = m_arranged->groups[group].size;
    const QString rows = m_rows->counted(size);
    const Tally* tally = tallyOf(group);
    const bool isMixed = tally && tally->mark == Mark::None && tally->toReview > 0;
    return isMixed ? Tr::tr("%1, %2 to review").arg(rows, countText(tally->toReview)) : rows;
}

bool RowModel::isOpen(std::size_t group) const {
    return m_opensAll != m_toggled.contains(m_arranged->groups[group].identity);
}

void RowModel::setOpen(std::size_t group, bool open) {
    if (open == isOpen(group)) {
        return;
    }
    const auto [identity, begin, size] = m_arranged->groups[group];
    const int heading = lineOfHeading(group);
    open ? beginInsertRows({}, heading + 1, heading + int(size))
         : beginRemoveRows({}, heading + 1, heading + int(size));
    if (!m_toggled.remove(identity)) {
        m_toggled.insert(identity);
    }
    numberLines();
    open ? endInsertRows() : endRemoveRows();
    emit dataChanged(index(heading, 0), index(heading, columnCount() - 1));
}

void RowModel::setAllOpen(bool open) {
    beginResetModel();
    m_opensAll = open;
    m_toggled.clear();
    numberLines();
    endResetModel();
}

QString RowModel::textOf(qsizetype row, int section) const {
    return cellText(m_rows->cell(row, m_shownColumns[section]), columnAt(section).kind);
}

Likeness RowModel::likenessOf(const QModelIndex& index, const QString& text) const {
    Likeness likeness{.opening = m_openings[index.column()].lengthIn(text)};
    if (const QString& key = columnAt(index.column()).counterpart; !key.isEmpty()) {
        const QString other =
            cellText(m_rows->cell(order()[spanAt(index.row()).begin], findField(m_columns, key)), Column::Kind::Long);
        likeness.shared = lists::sharedOpening(text, other);
        // However common an opening is, it stays if it is all that tells the two texts apart.
        if (text != other && other.endsWith(text.sliced(likeness.opening))) {
            likeness.opening = 0;
        }
    }
    return likeness;
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_shownColumns.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (const auto group = headingAt(index.row())) {
        const bool isWanted = role == Qt::AccessibleTextRole || role == Qt::ToolTipRole;
        const QString words = isWanted ? Tr::tr("%1: %2").arg(titleOf(*group), countsOf(*group)) : QString();
        return isWanted ? QVariant(role == Qt::ToolTipRole ? asToolTip(words) : words) : QVariant();
    }
    const qsizetype row = order()[spanAt(index.row()).begin];
    const Column::Kind kind = columnAt(index.column()).kind;
    const auto text = [&] { return textOf(row, index.column()); };
    const auto remark = [&] { return kind == Column::Kind::Mark ? m_rows->remark(row) : Remark(); };
    const auto inWords = [&] {
        const QString note = remark().note;
        return note.isEmpty() ? text() : (text() + u'\n' + Tr::tr("Note: %1").arg(note)).trimmed();
    };
    switch (role) {
    case Qt::DisplayRole:
        return kind == Column::Kind::Mark ? remark().tag : text();
    case noteRole:
        return remark().note;
    case Qt::AccessibleTextRole:
        return inWords();
    case Qt::ToolTipRole:
        return asToolTip(inWords());
    case Qt::DecorationRole:
        return kind == Column::Kind::Mark ? markIcon(m_rows->mark(row)) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(kind);
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= m_shownColumns.size()) {
        return {};
    }
    const Column& column = columnAt(section);
    switch (role) {
    case Qt::DisplayRole:
        return column.kind == Column::Kind::Mark ? QString() : column.title;
    case Qt::AccessibleTextRole:
        return column.title;
    case Qt::ToolTipRole:
        return asToolTip(column.help.isEmpty() ? column.title : column.help);
    case Qt::TextAlignmentRole:
        return alignmentOf(column.kind);
    default:
        return {};
    }
}

std::vector<RowModel::Tally> tallyGroups(const Rows& rows, const lists::Arranged& arranged, const Progress& progress) {
    return mapped<std::vector<RowModel::Tally>>(arranged.groups, [&](const lists::Group& group) {
        RowModel::Tally tally{.mark = rows.mark(arranged.order[group.begin])};
        for (const quint32 row : arranged.rowsOf(group)) {
            progress.checkpoint();
            const Mark mark = rows.mark(row);
            tally.toReview += isToReview(mark) ? 1 : 0;
            tally.mark = mark == tally.mark ? mark : Mark::None;
        }
        return tally;
    });
}

} // namespace lw::views
