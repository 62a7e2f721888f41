#include "core/analyses/rules/finding_tables.h"

#include <unordered_set>

namespace lw::analyses {

io::TableView findingsTable(const std::shared_ptr<const FindingRows>& rows, lists::RowOrder order) {
    std::unordered_set<std::string_view> filled;
    for (const quint32 row : order) {
        for (const rules::Finding::Bound& bound : rows->finding(row).records) {
            for (std::size_t field = 0; field < bound.record->fields.size(); ++field) {
                filled.insert(bound.record->fields.name(field));
            }
        }
    }
    const QList<lists::Column> all = rows->columns();
    io::TableView table{.columns = {"rule", "verdict", "muted", "note", "remark", "file", "line"},
                        .rowCount = std::ssize(order)};
    QList<int> places = mapped(table.columns, [&](const QString& key) { return lists::findField(all, key); });
    for (int place = 0; place < all.size(); ++place) {
        if (const QString field = rows->fieldOf(place); !field.isEmpty() && filled.contains(field.toStdString())) {
            table.columns << all[place].key;
            places << place;
        }
    }
    table.cell = [rows, order = std::move(order), places](qsizetype at, int column) -> QVariant {
        const quint32 row = order[std::size_t(at)];
        if (column != 1) {
            return rows->cell(row, places[column]);
        }
        constexpr std::array words{"", "", "confirmed", "dismissed", "suspect", ""};
        return QString(words.at(std::size_t(rows->mark(row))));
    };
    return table;
}

io::TableView groupsTable(const FindingRows& rows, const QStringList& fields, const Progress& progress) {
    const QList<lists::Column> all = rows.columns();
    io::TableView table{.columns = {"rule"}};
    QList<int> places{lists::findField(all, "rule")};
    for (const QString& field : fields) {
        // The data's own field is meant where the list has one of that name too.
        const int ofData = lists::findField(all, "record." + field);
        const int place = ofData >= 0 ? ofData : lists::findField(all, field);
        if (place < 0) {
            throw Error(Tr::tr("The findings have no field \"%1\" to be grouped by. The data's fields are: %2.")
                            .arg(field, rows.listing()->run->now->data->fields.mid(0, 40).join(", ")));
        }
        if (!places.contains(place)) {
            places << place;
            table.columns << all[place].key;
        }
    }
    using Group = std::pair<QStringList, std::array<qint64, 2>>;
    std::map<QStringList, std::array<qint64, 2>> counts;
    for (qsizetype row = 0; row < rows.count(); ++row) {
        progress.checkpoint();
        const QStringList values = mapped(places, [&](int place) { return rows.cell(row, place).toString(); });
        ++counts[values].at(rows.mark(row) == Mark::Rejected ? 1 : 0);
    }
    std::vector<Group> groups(counts.begin(), counts.end());
    std::ranges::stable_sort(groups, std::greater(), &Group::second);
    table.columns << "findings" << "dismissed";
    table.rowCount = std::ssize(groups);
    table.cell = [groups = std::move(groups)](qsizetype row, int column) -> QVariant {
        const auto& [values, numbers] = groups[std::size_t(row)];
        return column < values.size() ? QVariant(values[column]) : numbers.at(std::size_t(column - values.size()));
    };
    return table;
}

} // namespace lw::analyses
