#pragma once

#include "core/engines/requirements/item_set.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// The items of a set, with their further columns.
class ItemRows : public Rows {
public:
    explicit ItemRows(requirements::SharedItems items) : m_items(std::move(items)) {}

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Item& at(qsizetype row) const { return m_items->all()[row]; }

    QList<Column> columns() const override;
    qsizetype count() const override { return qsizetype(m_items->size()); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return m_items->identity(requirements::ItemIndex(row)); }
    Test testFor(const FilterTerm& term, const Progress& progress) const override;

private:
    requirements::SharedItems m_items;
};

} // namespace lw::views
