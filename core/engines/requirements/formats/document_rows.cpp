#include "core/engines/requirements/formats/document_rows.h"

#include "core/engines/requirements/formats/roles.h"

namespace lw::requirements {
namespace {

bool labelsRole(const QString& label, Role role) {
    return !columnsNamedFor(role, {label}).empty();
}

bool labelsIds(const QString& label) {
    static const QRegularExpression id(
        R"((?i)\A(?:[\w .-]{1,30}[ _.-])?(?:id|identifier)\W*\z|\Areq\w*\W*(?:id|no|number|#)\W*\z)");
    return label.contains(id);
}

QStringList filledCells(const markup::Block& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

} // namespace

DocumentTable::DocumentTable(const markup::Block& firstRow, const IdFinder& ids) {
    if (!entryOf(firstRow, ids).id.isEmpty() || std::ranges::any_of(firstRow.cells, statesRequirement)) {
        return;
    }
    m_header = mapped(firstRow.cells, [](const QString& cell) { return cell.simplified(); });
    const auto id = std::ranges::find_if(m_header, labelsIds);
    m_id = id == m_header.end() ? -1 : id - m_header.begin();
    m_namesRequirements = firstRow.text.contains(u"requirement", Qt::CaseInsensitive);
    const std::vector<int> names = columnsNamedFor(Role::Name, m_header);
    const std::vector<int> texts = columnsNamedFor(Role::Text, m_header);
    m_text = texts.empty() ? -1 : texts.front();
    // Of "Requirement" and "Description", the first is the name.
    m_name = names.empty() ? (texts.size() > 1 && texts[1] < texts[0] ? texts[1] : -1) : names.front();
}

/// Without a column for it, the text is the cell with "shall" or "must", or else the longest.
qsizetype DocumentTable::textCellOf(const QStringList& cells) const {
    if (!cells.value(m_text).isEmpty()) {
        return m_text;
    }
    qsizetype best = -1;
    std::pair<bool, qsizetype> bestRank{false, 0};
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (const std::pair rank{statesRequirement(cells[at]), cells[at].size()}; rank > bestRank && at != m_name) {
            bestRank = rank;
            best = at;
        }
    }
    return best;
}

DocumentEntry DocumentTable::entryOf(const markup::Block& row, const IdFinder& ids) const {
    static const QRegularExpression rowNumber(R"(\A[\d.]*\z)");
    static const QRegularExpression bareId(R"(\A(?=\S*[\d_]|\p{Lu}+-)\S{1,40}\z)");
    DocumentEntry entry{.start = &row, .effects = row.effects};
    QStringList cells = row.cells;
    const qsizetype afterNumber = !ids.atStartOf(cells.value(0)) && cells.value(0).contains(rowNumber) ? 1 : 0;
    const qsizetype idCell = m_id >= 0 ? m_id : afterNumber;
    // In a narrow column, people break an id over two lines.
    const auto whole = ids.atStartOf(cells.value(idCell));
    if (const auto found = whole ? whole : ids.atStartOf(cells.value(idCell).remove(u'\n'))) {
        entry.id = found->id;
        cells[idCell] = found->rest;
    } else if (m_id >= 0 && (m_text >= 0 || m_namesRequirements || statesRequirement(row.text)) &&
               !ids.isUsersPattern() && cells.value(m_id).contains(bareId)) {
        entry.id = std::exchange(cells[m_id], {});
        entry.id.chop(entry.id.endsWith(u'.') ? 1 : 0);
    }
    const qsizetype text = textCellOf(cells);
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (at == text) {
            entry.lines << cells[at];
        } else if (!cells[at].isEmpty() && entry.name.isEmpty() &&
                   (at == m_name || (at == idCell && !entry.id.isEmpty()))) {
            entry.name = cells[at];
        } else if (!cells[at].isEmpty()) {
            const QString name = m_header.value(at);
            entry.fields.append({name.isEmpty() ? QStringLiteral("Column %1").arg(at + 1) : name, cells[at]});
        }
    }
    return entry;
}

std::optional<IdFinder::Found> idOfCard(const markup::Block& row, const IdFinder& ids) {
    const QStringList cells = filledCells(row);
    const bool isLabelled = cells.size() > 1 && (labelsIds(cells[0]) || labelsRole(cells[0], Role::Id) ||
                                                 bareWord(cells[0]) == u"requirement");
    return isLabelled ? ids.atStartOf(cells[1]) : std::nullopt;
}

void addToCard(DocumentEntry& entry, const markup::Block& row) {
    constexpr qsizetype longestLabel = 40;
    const QStringList cells = filledCells(row);
    QString label = cells.value(0).simplified();
    label.chop(label.endsWith(u':') ? 1 : 0);
    const QString value = cells.mid(1).join(u'\t');
    if (value.isEmpty() || label.isEmpty() || label.size() > longestLabel) {
        entry.lines << row.text;
    } else if (entry.name.isEmpty() &&
               (labelsRole(label, Role::Name) || label.endsWith(u" name", Qt::CaseInsensitive))) {
        entry.name = value;
    } else if (labelsRole(label, Role::Text) || (entry.lines.isEmpty() && statesRequirement(value))) {
        entry.lines << value;
    } else {
        entry.fields.append({label, value});
    }
}

} // namespace lw::requirements
