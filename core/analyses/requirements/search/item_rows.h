#pragma once

#include "core/analyses/vocabulary.h"
#include "core/base/tr.h"
#include "core/engines/requirements/item_set.h"
#include "core/lists/alike_texts.h"

namespace lw::analyses {

/// The items of a set, with their further columns.
class ItemRows : public Rows {
public:
    explicit ItemRows(requirements::SharedItems items) : m_items(std::move(items)) {}

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Item& at(qsizetype row) const { return m_items->all()[row]; }
    /// Appends this list's columns, as optional ones, to those of a list whose rows are made of items.
    void appendAsFields(QList<lists::Column>& others) const;

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return qsizetype(m_items->size()); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {item|items}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return m_items->identity(requirements::ItemIndex(row)); }
    Reader reader(int column) const override;
    /// A word is sought in the id, the name, the text, the components and the further columns.
    Reader wordReader() const override;

private:
    void visitValues(qsizetype row, int column, const Visit& visit) const;

    requirements::SharedItems m_items;
};

/// Returns the openings that many of the items' titles share.
lists::CommonOpenings openingsOfTitles(const requirements::ItemSet& items);

} // namespace lw::analyses
