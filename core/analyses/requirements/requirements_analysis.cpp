#include "core/analyses/requirements/requirements_analysis.h"

#include "core/analyses/requirements/baselines/baseline_exports.h"
#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/review/keepers.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "core/analyses/requirements/search/meaning_settings.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/spark/candidate_files.h"

namespace lw::analyses {
namespace {

/// The changes that make a project's settings those of the job.
QVariantMap settingsForCandidates(const QString& path) {
    QVariantMap changes = spark::settingsOfOutput(spark::similarJob(), path);
    for (const Parameter& parameter : spark::similarJob().parameters(changes)) {
        if (changes[parameter.key] == parameter.byDefault) {
            changes[parameter.key] = QVariant();
        }
    }
    // The analyst's threshold is a view of the queue, which any candidates allow.
    changes.remove(keys::threshold);
    return changes;
}

class RequirementsAnalysisType : public RequirementsType {
public:
    explicit RequirementsAnalysisType(IdSettler settleIds) : m_settleIds(settleIds) {}

    QString name() const override { return requirementsName; }
    const DecisionPolicy& decisions() const override { return linkPolicy(); }
    bool recognises(const QString& path) const override { return spark::isOutputOf(spark::similarJob(), path); }
    bool holdsWork(const ProjectState& state) const override { return !state.items->rows().empty(); }
    QList<Block> describeContents(const ProjectState& state) const override {
        Chapter tables;
        tables.addList(sourcesTable(state), 0);
        return tables.blocks;
    }
    void merge(Merging& merging) const override { mergeItems(merging); }
    QString contradictionsIn(const ProjectState& state) const override {
        const SharedReview review = Review::of(state);
        return (analyses::contradictionsIn(*review) + u' ' + Keepers(*review).contradictions()).trimmed();
    }

    Outline outline() const override {
        return {.title = Tr::tr("Requirements"),
                .roles = {{.key = itemCandidatesRole, .label = Tr::tr("Candidates from Spark"), .isAdvanced = true}},
                .exports = requirementsExports(nullptr) + coverageExports({}, {}, {}),
                .exportParameters = {sinceParameter()},
                .shareableKeys = {keys::method,         keys::top,          keys::threshold,
                                  keys::exact,          keys::from,         keys::to,
                                  keys::earlier,        keys::acceptAs,     keys::time,
                                  keys::component,      keys::language,     keys::compare,
                                  keys::useComponent,   keys::cutOff,       keys::smoothing,
                                  keys::topicThreshold, keys::cutOffTopics, keys::importanceLow,
                                  keys::onlyNew,        keys::leaveOut,     keys::learn,
                                  keys::watch,          keys::ignore,       keys::covering},
                .furtherSections = {mappingsSection},
                .viewKeys = {keys::onlyNew},
                .suggestedKeys = {keys::threshold},
                .countLabels = {{"items", Tr::tr("Items")}, {"pairs", Tr::tr("Pairs")}},
                .importsItems = true};
    }

    Parameters parameters(const QVariantMap& settings) const override {
        Parameters parameters = queueParameters(settings);
        // A single item or a typed text is a question of the moment, and no setting of a project.
        parameters.removeIf([](const Parameter& each) { return each.key == keys::item || each.key == keys::text; });
        Parameter acceptAs = acceptAsParameter(settings, requirements::LinkType::builtIn());
        if (const QString chosen = settings.value(acceptAs.key).toString();
            !chosen.isEmpty() && std::ranges::count(acceptAs.choices, chosen, &Parameter::Choice::key) == 0) {
            acceptAs.choices.append({chosen, chosen});
        }
        return parameters << acceptAs << meaningParameters() << coveringParameter() << watchParameters();
    }

    SimilarityRequest resolve(const ProjectState& state, const Overrides& overrides) const override {
        // A scope that is given replaces the project's whole, but "new" by itself only narrows it.
        Setup given = overrides;
        const QStringList scope = keysOf(requirements::scopeParameters());
        for (const QString& key : withOnly(store::withChanges(given.settings, {{keys::onlyNew, {}}}), scope).isEmpty()
                                      ? QStringList()
                                      : scope) {
            given.settings.insert(key, given.settings.value(key));
        }
        const auto [inputs, settings] = setupIn(state, given);
        SimilarityRequest request{
            .settings = store::withChanges(chosenAmong(queueParameters(settings), settings),
                                           {{keys::threshold, {}}, {keys::acceptAs, settings.value(keys::acceptAs)}}),
            .candidates = pathOf(inputs, itemCandidatesRole),
            .requiresCandidates = !overrides.inputs.isEmpty(),
            .state = state,
            .needsPairs = overrides.onlyExport.isEmpty() || overrides.onlyExport == u"pairs" ||
                          overrides.onlyExport == u"copies"};
        request.settings.insert(chosenAmong(meaningParameters(), settings));
        request.state.settings.insert(name(), settings);
        request.sets = TracedSets::of(state.items, settings);
        if (settings.contains(keys::threshold)) {
            request.threshold = settings[keys::threshold].toDouble();
        }
        return request;
    }

    std::shared_ptr<const PairQueue> run(const SimilarityRequest& request, const PairQueue* earlier,
                                         const Progress& progress) const override {
        const SharedReview review = Review::of(request.state, earlier ? earlier->review : nullptr);
        const SharedRun found = review->items()->empty() || !request.needsPairs
                                    ? nullptr
                                    : std::make_shared<const SimilarityRun>(
                                          review, request, earlier ? earlier->run.get() : nullptr, progress);
        return std::make_shared<const PairQueue>(found, review, request.threshold, request.state, request.sets);
    }

    void redact(Draft& draft) const override { redactItems().apply(draft); }

    QStringList describeRedaction(const ProjectState& state) const override {
        const std::vector<StoredItem>& rows = state.items->rows();
        const auto discarded =
            std::ranges::count_if(rows, [](const StoredItem& row) { return withoutDiscardedWords(row) != row; });
        const auto masked = std::ranges::count_if(
            rows, [](const StoredItem& row) { return !row.deleted && maskedItem(row.item) != row.item; });
        QStringList notes;
        if (discarded > 0) {
            notes << Tr::plural(
                "In %Ln {item|items}, text that was deleted or replaced is left out, and only its checksum is packed.",
                discarded);
        }
        if (masked > 0) {
            notes << Tr::plural("In %Ln {item|items}, the password in a URL is replaced by ***.", masked);
        }
        return notes;
    }

protected:
    void takeFiles(const ImportRequest& request, Steps& steps) const override {
        checkMeaningAddress(request.settings);
        const auto takeCandidates = [&](const QString& path) {
            steps.apply(store::changeSettings(name(), settingsForCandidates(path)));
            steps.apply(store::setInputs(name(), {{itemCandidatesRole, path}}));
        };
        std::ranges::for_each(pathsOf(request.inputs), takeCandidates);
        const std::vector<BatchPart> parts = partsOfBatch(steps.draft.state, request, steps.draft.progress);
        for (const QString& path : request.paths) {
            if (recognises(path)) {
                takeCandidates(path);
            } else {
                importItems(request, path, parts, m_settleIds, steps);
            }
        }
        // A scope that picks no item is refused now, and not at the next run.
        if (const ProjectState& state = steps.draft.state;
            !state.items->live()->empty() && !request.settings.isEmpty()) {
            const QueueScope checked(state.items->live(), state.settings.value(name()));
            if (const QString advice = adviceOnDirection(*Review::of(state), state.settings.value(name()));
                request.say && !advice.isEmpty()) {
                request.say({advice});
            }
            requireKnownAttributes(request.settings, *state.items->live());
        }
    }

private:
    IdSettler m_settleIds;
};

} // namespace

std::unique_ptr<const RequirementsType> makeRequirementsAnalysis(IdSettler settleIds) {
    return std::make_unique<RequirementsAnalysisType>(settleIds);
}

} // namespace lw::analyses
