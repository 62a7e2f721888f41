#pragma once

#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/search/item_rows.h"

namespace lw::analyses {

/// Lists requirements of one set, each with its state.
class CoverageRows : public Rows {
public:
    /// Lists the set's members in the order of their documents, or only those in a state.
    CoverageRows(SharedCoverage coverage, Level level, std::optional<CoverageState> only = {});
    /// Lists the same requirements under a later coverage of the same sets.
    CoverageRows(const CoverageRows& earlier, SharedCoverage coverage);

    const SharedCoverage& coverage() const { return m_coverage; }
    Level level() const { return m_level; }
    requirements::ItemIndex at(qsizetype row) const { return (*m_listed)[row]; }

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_listed); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {requirement|requirements}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return m_coverage->items().identity(at(row)); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    QString nameOf(Mark mark) const override;
    Reader reader(int column) const override;
    Reader wordReader() const override;

private:
    SharedCoverage m_coverage;
    Level m_level;
    std::shared_ptr<const std::vector<requirements::ItemIndex>> m_listed;
    ItemRows m_items;
};

/// Returns the item's name and text, each on a line of its own if it has both.
QString wholeTextOf(const requirements::Item& item);

} // namespace lw::analyses
