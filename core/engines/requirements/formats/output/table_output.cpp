#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/writers.h"
#include "core/io/tables/dates.h"
#include "core/io/writers/table_writer.h"

#include <QFileInfo>

namespace lw::requirements {
namespace {

QVariant dateCell(std::optional<qint64> time) {
    return time ? QVariant(io::dateTimeOf(*time)) : QVariant();
}

QVariant scoreCell(std::optional<double> score) {
    return score ? QVariant(*score) : QVariant();
}

QString verdictName(Verdict verdict) {
    if (verdict == Verdict::Undecided) {
        return QStringLiteral("undecided");
    }
    return verdict == Verdict::Accepted ? QStringLiteral("accepted") : QStringLiteral("rejected");
}

/// The link of the row being written, and the titles of ends, each made once.
class LinkCursor {
public:
    explicit LinkCursor(const Export& results) : m_results(results) {}

    void moveTo(qsizetype row) {
        if (std::exchange(m_row, row) != row) {
            link = m_results.link(row);
        }
    }

    /// Most rows have the first end of the row before.
    const QString& titleOfFirst() {
        if (link.from != m_first) {
            m_first = link.from;
            m_firstTitle = titleOf(m_first);
        }
        return m_firstTitle;
    }

    QString titleOf(const QString& label) {
        auto title = m_titles.constFind(label);
        if (title == m_titles.cend()) {
            const auto item = m_results.items ? m_results.items->findLabel(label) : std::nullopt;
            title = m_titles.insert(label, item ? (*m_results.items)[*item].title() : QString());
        }
        return *title;
    }

    LinkRecord link;

private:
    const Export& m_results;
    qsizetype m_row = -1;
    QHash<QString, QString> m_titles;
    QString m_first;
    QString m_firstTitle;
};

struct LinkColumn {
    const char* name;
    QVariant (*cell)(LinkCursor&);
};

/// Pairs have the first nine, a project's pairs also the last, and decisions all.
constexpr std::size_t pairColumnCount = 9;
constexpr std::array linkColumns{
    LinkColumn{"from_id", [](LinkCursor& at) { return QVariant(at.link.from); }},
    LinkColumn{"to_id", [](LinkCursor& at) { return QVariant(at.link.to); }},
    LinkColumn{"score", [](LinkCursor& at) { return scoreCell(at.link.score); }},
    LinkColumn{"text_score", [](LinkCursor& at) { return scoreCell(at.link.textScore); }},
    LinkColumn{"verdict", [](LinkCursor& at) { return QVariant(verdictName(at.link.verdict)); }},
    LinkColumn{"type", [](LinkCursor& at) { return QVariant(at.link.type.name()); }},
    LinkColumn{"from_title", [](LinkCursor& at) { return QVariant(at.titleOfFirst()); }},
    LinkColumn{"to_title", [](LinkCursor& at) { return QVariant(at.titleOf(at.link.to)); }},
    LinkColumn{"note", [](LinkCursor& at) { return QVariant(at.link.note); }},
    LinkColumn{"author", [](LinkCursor& at) { return QVariant(at.link.author); }},
    LinkColumn{"decided_at", [](LinkCursor& at) { return dateCell(at.link.decidedAt); }},
    LinkColumn{"needs_another_look", [](LinkCursor& at) { return QVariant(at.link.needsAnotherLook); }},
};

void writeLinkTable(const QString& path, const Export& results, const Progress& progress) {
    const std::size_t count = results.subject == Export::Subject::Pairs ? pairColumnCount : linkColumns.size();
    std::vector<LinkColumn> columns(linkColumns.begin(), linkColumns.begin() + count);
    if (results.marksSuspects) {
        columns.push_back(linkColumns.back());
    }
    const auto cell = [&columns, cursor = LinkCursor(results)](qsizetype row, int column) mutable {
        cursor.moveTo(row);
        return columns[std::size_t(column)].cell(cursor);
    };
    io::TableView table{.rowCount = results.linkCount, .cell = cell, .allowsThreads = true};
    for (const LinkColumn& column : columns) {
        table.columns << column.name;
    }
    io::writeTable(path, table, progress);
}

QStringList itemColumns() {
    return {"id", "name", "text", "created_at", "component"};
}

QVariant itemCell(const ItemSet& items, ItemIndex index, int column) {
    const Item& item = items[index];
    switch (column) {
    case 0:
        return items.keyLabel(index);
    case 1:
        return item.name;
    case 2:
        return item.text;
    case 3:
        return dateCell(item.createdAt);
    default:
        return item.components.join(u';');
    }
}

void writeClusterTable(const QString& path, const Export& results, const Progress& progress) {
    struct Member {
        std::size_t cluster = 0;
        ItemIndex item{};
    };
    std::vector<Member> members;
    for (std::size_t cluster = 0; cluster < results.clusters.size(); ++cluster) {
        for (const ItemIndex item : results.clusters[cluster]) {
            members.push_back({cluster, item});
        }
    }
    const auto cell = [&](qsizetype row, int column) -> QVariant {
        const auto [cluster, item] = members[std::size_t(row)];
        switch (column) {
        case 0:
            return qint64(cluster + 1);
        case 1:
            return qint64(results.clusters[cluster].size());
        case 2:
            return results.items->label(item);
        case 3:
            return (*results.items)[item].title();
        case 6:
            return results.kept[cluster] == item;
        default:
            return itemCell(*results.items, item, column - 1);
        }
    };
    io::writeTable(path,
                   {.columns = {"cluster", "size", "id", "title", "created_at", "component", "keep"},
                    .rowCount = qsizetype(members.size()),
                    .cell = cell},
                   progress);
}

/// A column for the first value of a field, for its second, and so on.
struct FieldColumn {
    QString field;
    int occurrence = 0;
};

std::vector<FieldColumn> fieldColumnsOf(const ItemSet& items) {
    QHash<QString, int> mostValues;
    for (const Item& item : items.all()) {
        QHash<QString, int> values;
        for (const Field& field : item.fields) {
            int& most = mostValues[field.name];
            most = std::max(most, ++values[field.name]);
        }
    }
    std::vector<FieldColumn> columns;
    for (const QString& field : items.fieldNames()) {
        for (int occurrence = 0; occurrence < mostValues[field]; ++occurrence) {
            columns.push_back({field, occurrence});
        }
    }
    return columns;
}

QVariant fieldCell(const Item& item, const FieldColumn& column) {
    int seen = 0;
    for (const Field& field : item.fields) {
        if (field.name == column.field && seen++ == column.occurrence) {
            return field.value;
        }
    }
    return {};
}

} // namespace

void writeResultTable(const QString& path, const Export& results, const Progress& progress) {
    (results.subject == Export::Subject::Clusters ? writeClusterTable : writeLinkTable)(path, results, progress);
}

void writeItems(const QString& path, const ItemSet& items, const Progress& progress) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QStringList{"json", "graphml", "reqif", "reqifz"}.contains(suffix)) {
        throw Error(
            {path},
            Tr::tr("items can only be written as a table. Choose a file name that ends in .csv, .tsv or .xlsx."));
    }
    const QStringList own = itemColumns();
    const std::vector<FieldColumn> fields = fieldColumnsOf(items);
    QStringList columns = own;
    for (const FieldColumn& column : fields) {
        columns << (own.contains(column.field, Qt::CaseInsensitive) ? column.field + " (field)" : column.field);
    }
    const auto cell = [&](qsizetype row, int column) {
        const auto index = ItemIndex(row);
        return column < own.size() ? itemCell(items, index, column)
                                   : fieldCell(items[index], fields[std::size_t(column - own.size())]);
    };
    io::writeTable(path, {.columns = columns, .rowCount = qsizetype(items.size()), .cell = cell}, progress);
}

} // namespace lw::requirements
