#include "core/analyses/bridges/bridged_analyses.h"

#include "core/analyses/bridges/own_records.h"
#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/rf2/release_analysis.h"
#include "core/analyses/trace/trace_analysis.h"

namespace lw::analyses {
namespace {

template <typename Type>
auto runAsStored(const Type& type, const ProjectState& state, const Progress& progress) {
    return type.run(type.resolve(state, {}), nullptr, progress);
}

SharedData loadOwnData(const ProjectState& state, RecordSource source, const QVariantMap& settings,
                       const Progress& progress) {
    const OwnResults results{
        .review = source == RecordSource::Requirements ? Review::of(state) : nullptr,
        .release = source == RecordSource::Release ? runAsStored(releaseAnalysis(), state, progress) : nullptr,
        .labelling = source == RecordSource::Trace ? runAsStored(traceAnalysis(), state, progress) : nullptr,
        .state = state};
    return std::make_shared<LoadedData>(ownDataOf(results, source, settings, progress));
}

constexpr OwnData ownData{hasRecordsOf, loadOwnData};

} // namespace

const RequirementsType& requirementsAnalysis() {
    static const auto type = makeRequirementsAnalysis(settleIds);
    return *type;
}

const RulesType& rulesAnalysis() {
    static const auto type = makeRulesAnalysis(ownData);
    return *type;
}

bool hasRecordsOf(const ProjectState& state, RecordSource source) {
    switch (source) {
    case RecordSource::Files:
        return !pathOf(state.inputs.value(rulesName), dataRole).isEmpty();
    case RecordSource::Requirements:
        return !state.items->live()->empty();
    case RecordSource::Release:
        return !pathOf(state.inputs.value(releaseName), keys::previous).isEmpty();
    default:
        return !pathOf(state.inputs.value(traceName), traceRoles::original).isEmpty();
    }
}

QList<RecordSource> sourcesWithRules(const ProjectState& state) {
    return sourcesWithRules(state, ownData);
}

} // namespace lw::analyses
