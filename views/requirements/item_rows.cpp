#include "views/requirements/item_rows.h"

#include "core/base/tr.h"
#include "views/requirements/item_filter.h"

#include <QDateTime>

namespace lw::views {

QList<Column> ItemRows::columns() const {
    QList<Column> columns{{Tr::tr("Id"), Column::Kind::Short},
                          {Tr::tr("Name"), Column::Kind::Long},
                          {Tr::tr("Text"), Column::Kind::Long},
                          {Tr::tr("Created"), Column::Kind::Time},
                          {Tr::tr("Component"), Column::Kind::Short}};
    for (const QString& field : m_items->fieldNames()) {
        columns.append({field, Column::Kind::Short});
    }
    return columns;
}

QVariant ItemRows::cell(qsizetype row, int column) const {
    const requirements::Item& item = at(row);
    switch (column) {
    case 0:
        return m_items->label(requirements::ItemIndex(row));
    case 1:
        return item.name;
    case 2:
        return item.text;
    case 3:
        return item.createdAt ? QDateTime::fromMSecsSinceEpoch(*item.createdAt) : QVariant();
    case 4:
        return item.components.join("; ");
    default:
        return item.valuesOf(m_items->fieldNames().at(column - 5)).join("; ");
    }
}

Rows::Test ItemRows::testFor(const FilterTerm& term, const Progress& progress) const {
    return [meets = itemsMeeting(*m_items, term, progress)](qsizetype row) { return bool(meets[row]); };
}

} // namespace lw::views
