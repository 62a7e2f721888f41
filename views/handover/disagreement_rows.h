#pragma once

#include "core/handover/merge.h"
#include "core/lists/rows.h"

namespace lw::views {

QString sideLabel(handover::Keep side);

/// Lists the disagreements of a merge, with how each is settled so far.
class DisagreementRows : public lists::Rows {
public:
    DisagreementRows(std::shared_ptr<const std::vector<handover::Disagreement>> all, handover::MergeChoices choices,
                     handover::MergeReasons reasons)
        : m_all(std::move(all)), m_choices(std::move(choices)), m_reasons(std::move(reasons)) {}

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_all); }
    quint64 identity(qsizetype row) const override { return row; }
    lists::Mark mark(qsizetype row) const override;
    lists::Remark remark(qsizetype row) const override { return {.note = m_reasons.value((*m_all)[row].id)}; }
    QVariant cell(qsizetype row, int column) const override;

private:
    std::shared_ptr<const std::vector<handover::Disagreement>> m_all;
    handover::MergeChoices m_choices;
    handover::MergeReasons m_reasons;
};

} // namespace lw::views
