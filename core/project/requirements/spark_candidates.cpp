#include "core/project/requirements/spark_candidates.h"

#include "core/base/tr.h"
#include "core/blocks/candidate_files.h"
#include "core/blocks/item_candidates.h"
#include "core/project/edit.h"
#include "core/project/requirements/link_decision.h"

namespace lw::project {

bool isItemCandidates(const QString& path) {
    return blocks::isOutputOf(blocks::similarJob(), path);
}

QString itemCandidatesOf(const ProjectState& state) {
    const QList<Input> inputs = state.inputs.value(requirementsAnalysis);
    const auto found = std::ranges::find(inputs, QString(itemCandidatesRole), &Input::role);
    return found == inputs.end() ? QString() : found->path;
}

Edit setItemCandidates(const QString& path) {
    return {[path](Draft& draft) {
        return setInputs(requirementsAnalysis, {Input::at(itemCandidatesRole, path, draft.progress)}).apply(draft);
    }};
}

QVariantMap settingsForCandidates(const QString& path) {
    QVariantMap changes = blocks::settingsOfOutput(blocks::similarJob(), path);
    for (const Parameter& parameter : blocks::similarJob().parameters(changes)) {
        if (changes[parameter.key] == parameter.byDefault) {
            changes[parameter.key] = QVariant();
        }
    }
    // The analyst's threshold is a view of the queue, which any candidates allow.
    changes.remove("threshold");
    return changes;
}

std::vector<requirements::Pair> findNeighbours(const requirements::Ranking& ranking, const requirements::Scope& scope,
                                               const QVariantMap& settings, const requirements::Search& search,
                                               const QString& candidates, QStringList& notes,
                                               const Progress& progress) {
    if (!candidates.isEmpty() && search.exact) {
        notes << Tr::tr("The candidates from Spark are not used, as every pair is scored here.");
    } else if (!candidates.isEmpty()) {
        try {
            const QStringList options =
                blocks::conflictingOptions(blocks::settingsOfOutput(blocks::similarJob(), candidates), settings);
            if (options.isEmpty()) {
                return blocks::neighboursFromOutput(candidates, ranking, scope, search, notes, progress);
            }
            notes << Tr::tr("The candidates from Spark are not used, as they were scored with other settings: %1.")
                         .arg(options.join(", "));
        } catch (const Error& error) {
            notes << Tr::tr("The candidates from Spark are not used. %1").arg(error.message());
        }
    }
    return ranking.neighbours(scope, search, progress);
}

} // namespace lw::project
