#include "core/analyses/requirements/spark_candidates.h"

#include "core/analyses/requirements/link_decision.h"
#include "core/base/tr.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_candidates.h"
#include "core/store/edit.h"

namespace lw::analyses {

bool isItemCandidates(const QString& path) {
    return spark::isOutputOf(spark::similarJob(), path);
}

QString itemCandidatesOf(const store::ProjectState& state) {
    const QList<store::Input> inputs = state.inputs.value(requirementsAnalysis);
    const auto found = std::ranges::find(inputs, QString(itemCandidatesRole), &store::Input::role);
    return found == inputs.end() ? QString() : found->path;
}

store::Edit setItemCandidates(const QString& path) {
    return {[path](store::Draft& draft) {
        return store::setInputs(requirementsAnalysis, {store::Input::at(itemCandidatesRole, path, draft.progress)})
            .apply(draft);
    }};
}

QVariantMap settingsForCandidates(const QString& path) {
    QVariantMap changes = spark::settingsOfOutput(spark::similarJob(), path);
    for (const Parameter& parameter : spark::similarJob().parameters(changes)) {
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
                spark::conflictingOptions(spark::settingsOfOutput(spark::similarJob(), candidates), settings);
            if (options.isEmpty()) {
                return spark::neighboursFromOutput(candidates, ranking, scope, search, notes, progress);
            }
            notes << Tr::tr("The candidates from Spark are not used, as they were scored with other settings: %1.")
                         .arg(options.join(", "));
        } catch (const Error& error) {
            notes << Tr::tr("The candidates from Spark are not used. %1").arg(error.message());
        }
    }
    return ranking.neighbours(scope, search, progress);
}

} // namespace lw::analyses
