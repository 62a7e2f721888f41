#include "core/analyses/registry/history_table.h"

#include "core/analyses/registry/registry.h"
#include "core/store/decision_edits.h"

#include <QDateTime>
#include <QLocale>

namespace lw::analyses {
namespace {

QString countsLabel(const RunSummary& run) {
    const QHash<QString, QString> labels = outlineOf(run.analysis).countLabels;
    QStringList parts;
    for (const auto& [key, value] : run.counts.asKeyValueRange()) {
        parts << Tr::tr("%1: %2").arg(labels.value(key, key),
                                      QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest));
    }
    return parts.join(" · ");
}

QString settingsLabel(const RunSummary& run) {
    QStringList parts;
    for (const auto& [key, value] : run.settings.asKeyValueRange()) {
        parts << Tr::tr("%1: %2").arg(key, spellSetting(value));
    }
    return parts.join(", ");
}

} // namespace

QString subjectLabel(const ProjectState& state, const Subject& subject) {
    return policyOf(subject.analysis).subjectLabel(state, subject);
}

QString judgementLabel(const Decision& decision, const ProjectState* state) {
    const DecisionPolicy& policy = policyOf(decision.subject.analysis);
    return state ? policy.judgementLabelIn(*state, decision) : policy.judgementLabel(decision);
}

QString trailLabel(const History& history, const Subject& subject, const ProjectState* state) {
    constexpr std::size_t mostEntries = 2;
    constexpr qsizetype longestNote = 300;
    QStringList lines;
    const std::vector<SharedDecision> trail = history.trail(subject, mostEntries);
    if (!trail.empty() && !trail.front()->judgement.note.isEmpty()) {
        lines << Tr::tr("Note: %1").arg(trail.front()->judgement.note.left(longestNote).simplified());
    }
    for (const SharedDecision& entry : trail) {
        QStringList parts{judgementLabel(*entry, state), entry->author,
                          QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry->time), QLocale::ShortFormat),
                          causeLabel(*entry)};
        parts.removeAll(QString());
        lines << parts.join(" · ");
    }
    return lines.join(u'\n');
}

QString causeLabel(const Decision& decision) {
    switch (decision.cause) {
    case Decision::Cause::Undone:
        return Tr::tr("undo");
    case Decision::Cause::Redone:
        return Tr::tr("redo");
    default:
        const QString& file = decision.judgement.importedFrom;
        return file.isEmpty() ? QString() : Tr::tr("imported from %1").arg(file);
    }
}

io::TableView decisionTable(const ProjectState& state) {
    const auto cell = [state](qsizetype row, int column) -> QVariant {
        const SharedDecision entry = state.history->entries().rbegin()[row];
        switch (column) {
        case 0:
            return verdictLabel(entry->judgement.verdict);
        case 1:
            return QDateTime::fromMSecsSinceEpoch(entry->time);
        case 2:
            return entry->author;
        case 3:
            return judgementLabel(*entry, &state);
        case 4: {
            const QString former = policyOf(entry->subject.analysis).formerSubjectOf(state, *entry);
            return former.isEmpty() ? subjectLabel(state, entry->subject) : former;
        }
        case 5:
            return entry->judgement.note;
        case 6:
            return causeLabel(*entry);
        default:
            return state.history->current(entry->subject) == entry ? Tr::tr("yes") : Tr::tr("no");
        }
    };
    return {{Tr::tr("Verdict"), Tr::tr("When"), Tr::tr("Who"), Tr::tr("Decision"), Tr::tr("On"), Tr::tr("Note"),
             Tr::tr("How"), Tr::tr("Stands")},
            std::ssize(state.history->entries()),
            cell};
}

io::TableView runTable(const ProjectState& state) {
    const auto cell = [runs = state.runs](qsizetype row, int column) -> QVariant {
        const RunSummary& run = runs->at(runs->size() - 1 - row);
        if (column == 0) {
            return run.time == 0 ? QVariant() : QDateTime::fromMSecsSinceEpoch(run.time);
        }
        return std::array{outlineOf(run.analysis).title, countsLabel(run), settingsLabel(run)}.at(column - 1);
    };
    return {{Tr::tr("When"), Tr::tr("Analysis"), Tr::tr("Result"), Tr::tr("Settings")}, std::ssize(*state.runs), cell};
}

QList<Export> historyExports(const ProjectState& state) {
    return {tableExport("history", Tr::tr("History"), [state](const Progress&) { return decisionTable(state); }),
            tableExport("runs", Tr::tr("Runs"), [state](const Progress&) { return runTable(state); })};
}

Edit restoreDecisions(const std::vector<SharedDecision>& entries) {
    std::vector<Decision> decisions;
    QSet<Subject> seen;
    for (const SharedDecision& entry : entries) {
        if (!seen.contains(entry->subject)) {
            seen.insert(entry->subject);
            decisions.push_back({.subject = entry->subject, .judgement = entry->judgement});
            decisions.back().judgement.importedFrom.clear();
        }
    }
    return {[entries, decisions = std::move(decisions)](Draft& draft) {
        for (const SharedDecision& entry : entries) {
            if (const QString former = policyOf(entry->subject.analysis).formerSubjectOf(draft.state, *entry);
                !former.isEmpty()) {
                throw Error(Tr::tr("This entry cannot be restored, because it is about %1. Decide again on the items "
                                   "under their current ids.")
                                .arg(former));
            }
        }
        return recordDecisions(decisions).apply(draft);
    }};
}

} // namespace lw::analyses
