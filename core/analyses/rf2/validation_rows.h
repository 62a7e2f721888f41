#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/base/tr.h"
#include "core/lists/subtrees.h"

namespace lw::analyses {

/// A run's findings, or those of one check. An error is undecided until it is waived; a warning has no mark.
class ValidationRows : public Rows, public lists::Subtrees {
public:
    ValidationRows(SharedReleaseRun run, std::optional<rf2::Check> check);

    const ReleaseRun& run() const { return *m_run; }
    const rf2::Finding& at(qsizetype row) const;

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_errors) + std::ssize(m_warnings); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {finding|findings}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    Test below(const QString& id, bool includesItself) const override;

private:
    SharedReleaseRun m_run;
    std::span<const rf2::Finding> m_errors;
    std::span<const rf2::Finding> m_warnings;
};

/// "Error", "Waived" or "Warning".
QString severityText(const ReleaseRun& run, const rf2::Finding& finding);

} // namespace lw::analyses
