#include "views/shell/window/history_rows.h"

namespace lw::views {

HistoryRows::HistoryRows(io::TableView table, QList<Column> columns)
    : m_table(std::move(table)), m_columns(std::move(columns)) {
    for (qsizetype at = 0; at < m_columns.size(); ++at) {
        m_columns[at].title = m_table.columns[at];
    }
}

DecisionRows::DecisionRows(const store::ProjectState& state)
    : HistoryRows(
          analyses::decisionTable(state),
          {lists::verdictColumn(),
           {.key = "when", .kind = Column::Kind::Time},
           {"who"},
           {.key = "decision", .kind = Column::Kind::Long},
           {.key = "on", .kind = Column::Kind::Long},
           {.key = "note", .kind = Column::Kind::Long},
           {.key = "how", .kind = Column::Kind::Long},
           {.key = "stands",
            .help = Tr::tr("Whether this decision still counts, which it does until a later one replaces it.")}}),
      m_history(state.history) {}

Mark DecisionRows::mark(qsizetype row) const {
    // An entry that cleared a verdict is not itself waiting for one.
    const Verdict verdict = at(row)->judgement.verdict;
    return verdict == Verdict::Undecided ? Mark::None : markOf(standingOf(verdict));
}

SharedRows runRows(const store::ProjectState& state) {
    const Column settings{.key = "settings",
                          .kind = Column::Kind::Long,
                          .help = Tr::tr("The settings that differed from their defaults.")};
    return std::make_shared<HistoryRows>(analyses::runTable(state),
                                         QList<Column>{{.key = "when", .kind = Column::Kind::Time},
                                                       {"analysis"},
                                                       {.key = "result", .kind = Column::Kind::Long},
                                                       settings});
}

} // namespace lw::views
