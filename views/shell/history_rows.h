#pragma once

#include "core/store/project_state.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// A project's decisions, newest first.
class DecisionRows : public Rows {
public:
    explicit DecisionRows(store::ProjectState state) : m_state(std::move(state)) {}

    const store::SharedDecision& at(qsizetype row) const { return m_state.history->entries()[identity(row)]; }

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_state.history->entries()); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return count() - 1 - row; }
    Mark mark(qsizetype row) const override;

private:
    store::ProjectState m_state;
};

/// A project's runs, newest first.
class RunRows : public Rows {
public:
    explicit RunRows(const store::ProjectState& state) : m_runs(state.runs) {}

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_runs); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return count() - 1 - row; }

private:
    std::shared_ptr<const std::vector<store::RunSummary>> m_runs;
};

} // namespace lw::views
