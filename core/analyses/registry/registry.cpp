#include "core/analyses/registry/registry.h"

#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/privacy.h"
#include "core/analyses/rf2/release_analysis.h"
#include "core/analyses/trace/trace_analysis.h"

namespace lw::analyses {

std::vector<const AnalysisType*>& registry() {
    static std::vector<const AnalysisType*> rows{&requirementsAnalysis(), &releaseAnalysis(), &rulesAnalysis(),
                                                 &traceAnalysis()};
    return rows;
}

const AnalysisType* analysisNamed(const QString& name) {
    const auto found = std::ranges::find(registry(), name, &AnalysisType::name);
    return found == registry().end() ? nullptr : *found;
}

Outline outlineOf(const QString& name) {
    const AnalysisType* type = analysisNamed(name);
    return type ? type->outline() : Outline{.title = name};
}

const DecisionPolicy& policyOf(const QString& name) {
    static const DecisionPolicy plain;
    const AnalysisType* type = analysisNamed(name);
    return type ? type->decisions() : plain;
}

bool holdsNothing(const ProjectState& state) {
    return state.history->entries().empty() && state.inputs.isEmpty() && !state.hasIssuedIds &&
           std::ranges::none_of(registry(), [&](const AnalysisType* type) { return type->holdsWork(state); });
}

Settings sharedSettings(const Settings& settings) {
    Settings shared{{mergesSection, settings.value(mergesSection)}};
    for (const AnalysisType* type : registry()) {
        shared.insert(type->sharedSettings(settings));
    }
    shared.removeIf([](const Settings::iterator& section) { return section->isEmpty(); });
    for (QVariantMap& values : shared) {
        values = maskedValue(values).toMap();
    }
    return shared;
}

Redaction::Redaction(const ProjectState& state, bool withSnomed) : m_withSnomed(withSnomed) {
    for (const auto& [analysis, inputs] : state.inputs.asKeyValueRange()) {
        const auto isCovered = [isRelease = outlineOf(analysis).readsReleases](const Input& input) {
            return isLicensed(input, isRelease);
        };
        if (std::ranges::any_of(inputs, isCovered)) {
            m_readers << analysis;
        }
    }
}

Decision Redaction::of(Decision entry) const {
    if (!m_withSnomed) {
        entry.judgement =
            policyOf(entry.subject.analysis).withoutLicensed(entry, readsLicensed(entry.subject.analysis));
    }
    return entry;
}

} // namespace lw::analyses
