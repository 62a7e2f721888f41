#include "views/shell/history_rows.h"

#include "core/analyses/requirements/id_changes.h"
#include "core/analyses/run_wording.h"
#include "core/analyses/wording.h"
#include "core/base/tr.h"

#include <QDateTime>

namespace lw::views {
namespace {

QString listOf(const QVariantMap& values) {
    QStringList parts;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const QStringList several = value.toStringList();
        parts << Tr::tr("%1: %2").arg(key, several.isEmpty() ? value.toString() : several.join(u' '));
    }
    return parts.join(", ");
}

} // namespace

QList<Column> DecisionRows::columns() const {
    return {{Tr::tr("Verdict"), Column::Kind::Mark},
            {Tr::tr("When"), Column::Kind::Time},
            {Tr::tr("Who"), Column::Kind::Short},
            {Tr::tr("Decision"), Column::Kind::Long},
            {Tr::tr("On"), Column::Kind::Long},
            {Tr::tr("Note"), Column::Kind::Long},
            {Tr::tr("How"), Column::Kind::Long},
            {Tr::tr("Stands"), Column::Kind::Short, Tr::tr("Whether it is the latest decision on its subject.")}};
}

QVariant DecisionRows::cell(qsizetype row, int column) const {
    const store::Decision& decision = *at(row);
    switch (column) {
    case 0:
        return analyses::verdictLabel(decision.judgement.verdict);
    case 1:
        return QDateTime::fromMSecsSinceEpoch(decision.time);
    case 2:
        return decision.author;
    case 3:
        return analyses::judgementLabel(decision);
    case 4:
        if (QString former = analyses::formerSubjectOf(m_state, decision); !former.isEmpty()) {
            return former;
        }
        return analyses::subjectLabel(m_state, decision.subject);
    case 5:
        return decision.judgement.note;
    case 6:
        return analyses::causeLabel(decision);
    default:
        return m_state.history->current(decision.subject) == at(row) ? Tr::tr("yes") : Tr::tr("no");
    }
}

Mark DecisionRows::mark(qsizetype row) const {
    // An entry that cleared a verdict is not itself waiting for one.
    const Verdict verdict = at(row)->judgement.verdict;
    return verdict == Verdict::Undecided ? Mark::None : markOf(verdict);
}

QList<Column> RunRows::columns() const {
    return {{Tr::tr("When"), Column::Kind::Time},
            {Tr::tr("Analysis"), Column::Kind::Short},
            {Tr::tr("Result"), Column::Kind::Long},
            {Tr::tr("Settings"), Column::Kind::Long, Tr::tr("Those that were set; the others had their defaults.")}};
}

QVariant RunRows::cell(qsizetype row, int column) const {
    const store::RunSummary& run = (*m_runs)[identity(row)];
    switch (column) {
    case 0:
        return QDateTime::fromMSecsSinceEpoch(run.time);
    case 1:
        return analyses::analysisLabel(run.analysis);
    case 2:
        return analyses::countsLabel(run);
    default:
        return listOf(run.settings);
    }
}

} // namespace lw::views
