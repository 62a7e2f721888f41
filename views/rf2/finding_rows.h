#pragma once

#include "core/analyses/rf2/release_run.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// A run's findings, or those of one check. An error is undecided until it is waived; a warning has no mark.
class FindingRows : public Rows {
public:
    FindingRows(analyses::SharedReleaseRun run, std::optional<rf2::Check> check);

    const analyses::ReleaseRun& run() const { return *m_run; }
    const rf2::Finding& at(qsizetype row) const;

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_errors) + std::ssize(m_warnings); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;

private:
    analyses::SharedReleaseRun m_run;
    std::span<const rf2::Finding> m_errors;
    std::span<const rf2::Finding> m_warnings;
};

/// "Error", "Waived" or "Warning".
QString severityText(const analyses::ReleaseRun& run, const rf2::Finding& finding);

} // namespace lw::views
