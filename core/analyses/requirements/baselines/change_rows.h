#pragma once

#include "core/analyses/requirements/baselines/baseline_changes.h"

namespace lw::analyses {

/// Lists what has changed since a baseline, with the old and the new values.
class BaselineChangeRows : public Rows {
public:
    /// The id is one that changesSince() takes.
    BaselineChangeRows(const ProjectState& state, const QString& baseline);

    const std::vector<Change>& changes() const { return m_changes; }

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_changes); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {change|changes}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    /// Returns the cell as a file has it, which is the same in every language.
    QVariant exportedCell(qsizetype row, int column) const;

private:
    std::shared_ptr<const ItemStore> m_store;
    std::vector<Change> m_changes;
};

} // namespace lw::analyses
