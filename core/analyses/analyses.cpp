#include "core/analyses/analyses.h"

#include "core/analyses/bridges/project_rules.h"
#include "core/analyses/requirements/link_choice.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/analyses/rf2/release_run.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/base/tr.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/rf2/runs/settings.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/options.h"
#include "core/store/item_store.h"

#include <QJsonDocument>

namespace lw::analyses {
namespace {

Parameters parametersOfRequirements(const QVariantMap& settings) {
    Parameters parameters = requirements::runParameters(settings);
    // A single item or a typed text is a question of the moment, and no setting of a project.
    parameters.removeIf([](const Parameter& each) { return each.key == u"item" || each.key == u"text"; });
    Parameter acceptAs = acceptAsParameter(settings, requirements::LinkType::builtIn());
    if (const QString chosen = settings.value(acceptAs.key).toString();
        !chosen.isEmpty() && std::ranges::count(acceptAs.choices, chosen, &Parameter::Choice::key) == 0) {
        acceptAs.choices.append({chosen, chosen});
    }
    return parameters << acceptAs;
}

Parameters parametersOfRelease(const QVariantMap& /*settings*/) {
    Parameters parameters = Parameters{releaseModeParameter()} + rf2::readingParameters() + rf2::matchParameters() +
                            rf2::releaseParameters();
    parameters.removeIf([](const Parameter& each) { return each.key == u"beta"; });
    return parameters;
}

Parameters parametersOfRules(const QVariantMap& /*settings*/) {
    return sourceOptions() + rules::checkingOptions() + rules::dataOptions();
}

Parameters parametersOfTrace(const QVariantMap& settings) {
    return graphs::runParameters(settings) + traceReadingOptions();
}

} // namespace

QString AnalysisOutline::labelOfRole(const QString& role) const {
    const auto found = std::ranges::find(roles, role, &Parameter::Choice::key);
    return found == roles.end() ? role : found->label;
}

const std::vector<AnalysisOutline>& analysisOutlines() {
    static const std::vector<AnalysisOutline> outlines{
        {.name = requirementsAnalysis,
         .title = Tr::tr("Requirements"),
         .roles = {{itemCandidatesRole, Tr::tr("Candidates from Spark")}},
         .parameters = parametersOfRequirements},
        {.name = releaseAnalysis,
         .title = Tr::tr("RF2 Release"),
         .roles = {{"previous", Tr::tr("Previous release")},
                   {"current", Tr::tr("Classifier output, or later release")},
                   {"additional", Tr::tr("Additional rows")},
                   {"release", Tr::tr("New release's other files")},
                   {"beta", Tr::tr("Beta release")}},
         .parameters = parametersOfRelease},
        {.name = rulesAnalysis,
         .title = Tr::tr("Rules"),
         .roles = {{dataRole, Tr::tr("Data")},
                   {predicateClassRole, Tr::tr("Java class of the rules")},
                   {matcherClassRole, Tr::tr("Java class of the patterns")}},
         .parameters = parametersOfRules},
        {.name = traceAnalysis,
         .title = Tr::tr("Graph Trace"),
         .roles = {{traceRoles::original, Tr::tr("Original graph")},
                   {traceRoles::perturbed, Tr::tr("Perturbed graph")},
                   {traceRoles::originalNodes, Tr::tr("Original node table")},
                   {traceRoles::perturbedNodes, Tr::tr("Perturbed node table")},
                   {traceRoles::originalLinks, Tr::tr("Original items' links")},
                   {traceRoles::perturbedLinks, Tr::tr("Perturbed items' links")},
                   {traceRoles::truth, Tr::tr("Truth")},
                   {traceRoles::anchors, Tr::tr("Anchors")},
                   {traceRoles::candidates, Tr::tr("Candidates from Spark")},
                   {traceRoles::otherLinks, Tr::tr("Another tool's links")}},
         .parameters = parametersOfTrace}};
    return outlines;
}

AnalysisOutline outlineOf(const QString& analysis) {
    const auto found = std::ranges::find(analysisOutlines(), analysis, &AnalysisOutline::name);
    if (found != analysisOutlines().end()) {
        return *found;
    }
    return {.name = analysis, .title = analysis, .parameters = [](const QVariantMap&) { return Parameters(); }};
}

bool holdsWorkOf(const store::ProjectState& state, const QString& analysis) {
    if (analysis == requirementsAnalysis) {
        return !state.items->rows().empty();
    }
    return !state.inputs.value(analysis).isEmpty() ||
           (analysis == rulesAnalysis && (hasRuleTexts(state) || !sourcesWithRules(state).isEmpty()));
}

QString spellSetting(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QStringList:
    case QMetaType::QVariantList:
        return value.toStringList().join("; ");
    case QMetaType::QVariantMap:
        return QString::fromUtf8(QJsonDocument::fromVariant(value).toJson(QJsonDocument::Compact));
    default:
        return value.toString();
    }
}

} // namespace lw::analyses
