#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/upgrade.h"

namespace lw::analyses {

/// The extension's rows that its base affects, with what this release does about each.
class UpgradeRows : public Rows {
public:
    explicit UpgradeRows(SharedReleaseRun run) : m_run(std::move(run)) {}

    const rf2::UpgradeItem& at(qsizetype row) const { return upgradeOf(*m_run->diff)[std::size_t(row)]; }
    /// Says what has happened in the base, and what it offers instead.
    QString explanationOf(qsizetype row) const;

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(upgradeOf(*m_run->diff)); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {relationship|relationships}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;

private:
    SharedReleaseRun m_run;
};

} // namespace lw::analyses
