#include "core/analyses/bridges/project_rules.h"

#include "core/analyses/bridges/own_records.h"
#include "core/analyses/requirements/review.h"
#include "core/analyses/rf2/release_run.h"
#include "core/analyses/trace/labelling.h"
#include "core/base/tr.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/io/output_file.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

OwnResults resultsBehind(const store::ProjectState& state, RecordSource source, const Progress& progress) {
    if (source == RecordSource::Release) {
        const QVariantMap all = withInputs(state.settings.value(releaseAnalysis), state.inputs.value(releaseAnalysis));
        return {.release = runRelease(ReleaseRequest::in(all), state.history, nullptr, progress)};
    }
    if (source == RecordSource::Trace) {
        const QVariantMap settings = state.settings.value(traceAnalysis);
        const auto traced = std::make_shared<TraceCase>(state.inputs.value(traceAnalysis), settings, nullptr, progress);
        const auto run = std::make_shared<TraceRun>(traced, settings, *state.history, progress);
        return {.labelling = std::make_shared<Labelling>(run, graphs::thresholdsOf(settings), *state.history)};
    }
    return {.review = state.review};
}

} // namespace

bool hasRecordsOf(const store::ProjectState& state, RecordSource source) {
    switch (source) {
    case RecordSource::Files:
        return !rulesSetupOf(state, source).dataFiles.isEmpty();
    case RecordSource::Requirements:
        return !state.review->items()->empty();
    case RecordSource::Release:
        return withInputs({}, state.inputs.value(releaseAnalysis)).contains("previous");
    case RecordSource::Trace:
        break;
    }
    return !pathOf(state.inputs.value(traceAnalysis), traceRoles::original).isEmpty();
}

RecordSource chosenSource(const store::ProjectState& state) {
    return sourceIn(state.settings.value(rulesAnalysis));
}

QList<RecordSource> sourcesWithRules(const store::ProjectState& state) {
    QList<RecordSource> sources;
    std::ranges::copy_if(allRecordSources, std::back_inserter(sources), [&](RecordSource source) {
        const RuleTexts texts(state, source);
        const bool wasChosen = source == chosenSource(state) || !state.settings.value(texts.section()).isEmpty();
        return wasChosen && !texts.text(RuleText::Rules).trimmed().isEmpty() && hasRecordsOf(state, source);
    });
    return sources;
}

SharedData loadOwnData(const store::ProjectState& state, RecordSource source, const QVariantMap& settings,
                       const Progress& progress) {
    if (!hasRecordsOf(state, source)) {
        throw Error({state.path}, lackOf(source));
    }
    return std::make_shared<LoadedData>(ownDataOf(resultsBehind(state, source, progress), source, settings, progress));
}

void refuseToOverwriteRecords(const QString& output, const QStringList& inputs) {
    const QString target = QFileInfo(output).canonicalFilePath();
    const bool isInFolder = std::ranges::any_of(inputs, [&](const QString& input) {
        const QString folder = QFileInfo(input).canonicalFilePath();
        return !folder.isEmpty() && target.startsWith(folder + u'/') && target.endsWith(u".txt", Qt::CaseInsensitive);
    });
    io::refuseToOverwrite(output, isInFolder ? QStringList{output} : inputs);
}

void refuseToOverwriteWork(const QString& output, const store::ProjectState& state) {
    QStringList needed{state.path};
    for (const QList<store::Input>& inputs : state.inputs) {
        std::ranges::transform(inputs, std::back_inserter(needed), &store::Input::path);
    }
    refuseToOverwriteRecords(output, needed);
}

SharedCheck runProjectRules(const store::ProjectState& state, RecordSource source, const Progress& progress) {
    RuleCheck draft{.setup = rulesSetupOf(state, source)};
    if (draft.setup.sources.usesJava()) {
        throw Error(Tr::tr("The rules use Java classes, and a project never runs code by itself."));
    }
    if (!hasRecordsOf(state, source)) {
        throw Error({state.path}, lackOf(source));
    }
    draft.data = source == RecordSource::Files ? loadData(draft.setup, progress)
                                               : loadOwnData(state, source, draft.setup.settings, progress);
    draft.program = programOf(draft.setup, draft.data->data);
    return runRules(std::move(draft), nullptr, nullptr, progress)->now;
}

} // namespace lw::analyses
