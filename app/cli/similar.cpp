#include "app/cli/commands.h"
#include "app/cli/meaning_options.h"
#include "app/cli/options.h"
#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/coverage/pair_rows.h"
#include "core/base/parameter_lists.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_candidates.h"

namespace lw::cli {
namespace {

Parameters optionsOfAllMethods() {
    return Parameters{requirements::methodParameter()} + parametersOfAll(requirements::rankingMethods());
}

bool hasTypedText(const QVariantMap& settings) {
    return !settings.value(keys::text).toString().isEmpty();
}

void refuseIdleOptions(const QVariantMap& settings, const requirements::RankingMethod& method) {
    refuseOptionsOfOtherMethods(settings, optionsOfAllMethods(),
                                requirements::runParameters({{keys::method, method.key}}), method.key);
    for (const auto& [one, other] : {std::pair<QString, QString>(keys::text, keys::item),
                                     {keys::text, keys::from},
                                     {keys::text, keys::earlier},
                                     {keys::item, keys::from},
                                     {keys::text, "candidates"}}) {
        if (settings.contains(one) && settings.contains(other)) {
            throw Error(Tr::tr("--%1 and --%2 cannot be used together. Leave one out.").arg(one, other));
        }
    }
    if (settings.contains(keys::text) && !hasTypedText(settings)) {
        throw Error(Tr::tr("--text is empty. Give it the words to look for."));
    }
}

std::vector<requirements::Item> itemsOfFiles(const Invocation& invocation, const store::ProjectState& state) {
    const auto remembered = [&](const requirements::Document& document) {
        return analyses::rememberedMapping(state, document);
    };
    auto contents =
        requirements::readFiles(invocation.files, invocation.inputSettings, invocation.progress, remembered);
    invocation.note(contents.notes);
    if (contents.items.empty()) {
        throw Error({invocation.files.join(", ")}, Tr::tr("there are no items to compare."));
    }
    return std::move(contents.items);
}

/// A Spark job's settings stand in for those that are not given.
QVariantMap withSettingsOfJob(const QVariantMap& given) {
    const QString path = given.value("candidates").toString();
    if (path.isEmpty()) {
        return given;
    }
    if (given.value(keys::exact).toBool()) {
        throw Error(Tr::tr("--%1 and --%2 cannot be used together. Leave one out.").arg(keys::exact, "candidates"));
    }
    const QVariantMap ofJob = spark::settingsOfOutput(spark::similarJob(), path);
    QVariantMap settings = ofJob;
    // The job's threshold applied to the likeness, which only OpenReq's methods list as the score.
    if (&requirements::rankingMethod(ofJob) == &requirements::rankingMethods().front()) {
        settings.remove(keys::threshold);
    }
    settings.insert(given);
    if (const QStringList options = spark::conflictingOptions(ofJob, settings); !options.isEmpty()) {
        throw Error(
            {path},
            Tr::tr("was scored with %1. Leave out the options that differ from those, or run the Spark job again.")
                .arg(options.join(", ")));
    }
    return settings;
}

/// The pairs to write, and what the search came to before the filter.
struct FoundPairs {
    std::vector<requirements::Pair> pairs;
    analyses::Answer answer;
};

/// Returns the window's pairs to review, each once, listed item by item.
FoundPairs pairsToReview(const analyses::SimilarityRequest& request, const Invocation& invocation) {
    const auto queue = analyses::requirementsAnalysis().run(request, nullptr, invocation.progress);

    if (!request.threshold && queue->threshold > 0) {
        invocation.note({Tr::tr("No threshold is set, so the one that the window suggests was used. Give --threshold 0 "
                                "to list more pairs.")});
    }
    std::vector<requirements::Pair> pairs =
        analyses::pairsWhere(invocation.where(), queue->listing(queue->pairs(isToReview, invocation.progress)),
                             queue->review, invocation.progress);
    std::ranges::stable_sort(pairs, {}, &requirements::Pair::from);
    return {std::move(pairs), queue->answer()};
}

FoundPairs neighbours(const analyses::SimilarityRequest& request, const analyses::SharedReview& review,
                      const Invocation& invocation) {
    const double threshold = request.threshold.value_or(0);
    const analyses::QueueScope scope(review->items(), request.settings);
    analyses::PairRows::Listing found{.items = review->items()};
    analyses::Answer answer{.limits = scope.leftOut()};
    if (hasTypedText(request.settings)) {
        const auto ranking =
            requirements::rankingMethod(request.settings).build(review->items(), request.settings, invocation.progress);
        found.shape = analyses::PairRows::Shape::TextMatches;
        found.pairs = neighboursOfTypedText(*ranking, scope.scope(),
                                            store::withChanges(request.settings, {{keys::threshold, threshold}}));
    } else {
        const analyses::Proposer proposer(
            std::make_shared<const analyses::PairSearch>(review->items(), request, nullptr, invocation.progress),
            review, nullptr, invocation.progress);
        found.pairs = proposer.matches(threshold, invocation.progress);
        invocation.note(proposer.search()->notes());
        answer.limits << analyses::noteOnRecurringWork(proposer);
    }
    const QString nothing = hasTypedText(request.settings) ? QString() : scope.whyNothingIsCompared();
    answer.headline = !nothing.isEmpty() ? nothing
                                         : Tr::plural("Found %Ln {match|matches} among %1.", std::ssize(found.pairs))
                                               .arg(Tr::plural("%Ln {item|items}", qint64(review->items()->size())));
    return {analyses::pairsWhere(invocation.where(), std::move(found), review, invocation.progress), answer};
}

Status similar(const Invocation& invocation) {
    using namespace requirements;
    const QString out = invocation.output();
    const store::ProjectState& state = invocation.project();
    analyses::Overrides overrides{{.settings = withSettingsOfJob(invocation.settings)}};
    // The project's candidates are of its own items.
    if (const QString candidates = invocation.settings.value("candidates").toString();
        !candidates.isEmpty() || !invocation.files.isEmpty()) {
        overrides.inputs.append({analyses::itemCandidatesRole, candidates});
    }
    analyses::SimilarityRequest request = analyses::requirementsAnalysis().resolve(state, overrides);
    refuseIdleOptions(invocation.settings, rankingMethod(request.settings));
    if (invocation.settings.value(keys::onlyNew).toBool() && !invocation.hasProject()) {
        throw Error(Tr::tr("--new compares the items that a project's last import added, so it needs --project."));
    }
    request.allowedServer = serverAllowedBy(invocation, request.settings);

    const bool typed = hasTypedText(request.settings);
    analyses::SharedReview review;
    if (!invocation.files.isEmpty()) {
        review = analyses::reviewOfOutsideItems(state, itemsOfFiles(invocation, state));
    } else if (state.items->live()->empty()) {
        throw Error(Tr::tr("Name a file to read, or a --project that has items. See linkwright-cli similar --help."));
    } else if (typed || request.settings.contains(keys::item)) {
        review = analyses::Review::of(state);
    }
    const SharedItems& items = review ? review->items() : state.items->live();
    const FoundPairs found = review ? neighbours(request, review, invocation) : pairsToReview(request, invocation);

    const analyses::SharedReview decided = review ? nullptr : analyses::Review::of(state);
    const auto link = [&](qsizetype at) {
        const Pair& pair = found.pairs[std::size_t(at)];
        return LinkRecord{.from = typed ? QStringLiteral("(text)") : items->label(pair.from),
                          .to = items->label(pair.to),
                          .verdict = Verdict::Undecided,
                          .score = pair.score.ranking,
                          .textScore = pair.score.text,
                          .needsAnotherLook =
                              decided && standingOfPair(decided->on(pair.from, pair.to)) == Standing::Suspect};
    };
    requirements::writeExport(
        out, {.items = items, .linkCount = std::ssize(found.pairs), .link = link, .marksSuspects = decided != nullptr},
        invocation.progress);
    invocation.detailWritten({out});
    invocation.result(found.answer);
    return Status::Success;
}

} // namespace

Command similarCommand() {
    const Parameter out =
        outputOption(Tr::tr("Where to write the pairs (csv, tsv, xlsx or json). - is standard output."));
    const Parameter project =
        projectOption(Tr::tr("Use this project's settings, and list the next best match in place of each pair that is "
                             "already decided. Without files, list the project's pairs to review."));
    const Parameter candidates = textOption(
        "candidates",
        Tr::tr("The output of the Spark job similar. Matches are taken from it, and its settings are used."));
    return {.name = "similar",
            .summary = Tr::tr("Lists the most similar items for each item, best first."),
            .example = "issues.csv --top 5 --threshold 0.3 --out pairs.csv",
            .files = Command::Files::Optional,
            .options = Parameters{out, whereOption(Tr::tr("Write only the pairs that pass this filter.")), project,
                                  candidates} +
                       requirements::searchParameters() + requirements::scopeParameters() +
                       Parameters{analyses::leaveOutParameter(), analyses::learnParameter()} + optionsOfAllMethods() +
                       meaningOptions(),
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = similar};
}

} // namespace lw::cli
