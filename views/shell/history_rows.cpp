#include "views/shell/history_rows.h"

namespace lw::views {

HistoryRows::HistoryRows(io::TableView table, QList<Column> columns)
    : m_table(std::move(table)), m_columns(std::move(columns)) {
    for (qsizetype at = 0; at < m_columns.size(); ++at) {
        m_columns[at].title = m_table.columns[at];
    }
}

DecisionRows::DecisionRows(const store::ProjectState& state)
    : HistoryRows(analyses::decisionTable(state),
                  QList<Column>{{.kind = Column::Kind::Mark}, {.kind = Column::Kind::Time}, {}} +
                      QList<Column>(4, {.kind = Column::Kind::Long}) +
                      QList<Column>{{.help = Tr::tr("Whether it is the latest decision on its subject.")}}),
      m_history(state.history) {}

Mark DecisionRows::mark(qsizetype row) const {
    // An entry that cleared a verdict is not itself waiting for one.
    const Verdict verdict = at(row)->judgement.verdict;
    return verdict == Verdict::Undecided ? Mark::None : markOf(standingOf(verdict));
}

SharedRows runRows(const store::ProjectState& state) {
    const Column settings{.kind = Column::Kind::Long,
                          .help = Tr::tr("Those that were set; the others had their defaults.")};
    return std::make_shared<HistoryRows>(
        analyses::runTable(state),
        QList<Column>{{.kind = Column::Kind::Time}, {}, {.kind = Column::Kind::Long}, settings});
}

} // namespace lw::views
