#include "app/cli/commands.h"
#include "app/cli/method_options.h"
#include "core/analyses/requirements/batch_run.h"
#include "core/analyses/requirements/mappings.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/base/error.h"
#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/export.h"
#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/io/output_file.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_candidates.h"

namespace lw::cli {
namespace {

Parameters optionsOfAllMethods() {
    return Parameters{requirements::methodParameter()} + parametersOfAll(requirements::rankingMethods());
}

bool hasTypedText(const QVariantMap& settings) {
    return !settings.value("text").toString().isEmpty();
}

void refuseIdleOptions(const QVariantMap& settings, const requirements::RankingMethod& method) {
    refuseOptionsOfOtherMethods(settings, optionsOfAllMethods(), requirements::runParameters({{"method", method.key}}),
                                method.key);
    for (const auto& [one, other] :
         {std::pair("text", "item"), {"text", "from"}, {"text", "earlier"}, {"item", "from"}, {"text", "candidates"}}) {
        if (settings.contains(one) && settings.contains(other)) {
            throw Error(Tr::tr("--%1 and --%2 do not go together. Leave one out.").arg(one, other));
        }
    }
    if (settings.contains("text") && !hasTypedText(settings)) {
        throw Error(Tr::tr("--text is empty. Give it the words to look for."));
    }
}

std::vector<requirements::Item> itemsOfFiles(const Invocation& invocation, const store::ProjectState& state) {
    const auto remembered = [&](const requirements::Document& document) {
        return analyses::rememberedMapping(state, analyses::layoutOf(document));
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
    if (given.value("exact").toBool()) {
        throw Error(Tr::tr("--%1 and --%2 do not go together. Leave one out.").arg("exact", "candidates"));
    }
    const QVariantMap ofJob = spark::settingsOfOutput(spark::similarJob(), path);
    QVariantMap settings = ofJob;
    settings.insert(given);
    if (const QStringList options = spark::conflictingOptions(ofJob, settings); !options.isEmpty()) {
        throw Error({path}, Tr::tr("was scored with %1. Leave out the options that differ, or run the job again.")
                                .arg(options.join(", ")));
    }
    return settings;
}

Status similar(const Invocation& invocation) {
    using namespace requirements;
    const QString out = invocation.output();
    const store::ProjectState state = invocation.readProject().value_or(store::ProjectState::empty());
    const QVariantMap settings = analyses::batchSettings(state, withSettingsOfJob(invocation.settings));
    const QString candidates =
        settings.value("candidates", invocation.files.isEmpty() ? analyses::itemCandidatesOf(state) : QString())
            .toString();
    io::refuseToOverwrite(out, spark::filesOfOutput(candidates));
    refuseIdleOptions(invocation.settings, rankingMethod(settings));

    const analyses::SharedReview review = invocation.files.isEmpty()
                                              ? state.review
                                              : analyses::reviewOfOutsideItems(state, itemsOfFiles(invocation, state));
    const SharedItems& items = review->items();
    if (items->empty()) {
        throw Error(Tr::tr("Name a file to read, or a --project that has items. See linkwright-cli similar --help."));
    }
    const Scope scope = scopeOf(*items, settings);

    const SharedRanking ranking = rankingMethod(settings).build(items, settings, invocation.progress);
    const bool typed = hasTypedText(settings);
    QStringList notes;
    const Search search = analyses::steeredSearch(settings, review);
    std::vector<Pair> pairs;
    if (typed) {
        pairs = neighboursOfTypedText(*ranking, settings);
    } else if (!invocation.settings.value("candidates").toString().isEmpty()) {
        pairs = spark::neighboursFromOutput(candidates, *ranking, scope, search, notes, invocation.progress);
    } else {
        pairs = analyses::findNeighbours(*ranking, scope, settings, search, candidates, notes, invocation.progress);
    }
    invocation.note(notes);

    const auto link = [&](qsizetype at) {
        const Pair& pair = pairs[std::size_t(at)];
        return LinkRecord{.from = typed ? QStringLiteral("(text)") : items->label(pair.from),
                          .to = items->label(pair.to),
                          .verdict = Verdict::Undecided,
                          .score = pair.score.ranking,
                          .textScore = pair.score.text};
    };
    writeExport(out, {.items = items, .linkCount = qsizetype(pairs.size()), .link = link}, invocation.progress);
    return Status::Success;
}

} // namespace

Command similarCommand() {
    const Parameter out =
        outputOption(Tr::tr("Where to write the pairs (csv, tsv, xlsx or json). - is standard output."));
    const Parameter project = projectOption(Tr::tr("A project whose settings apply, and whose decided pairs give their "
                                                   "places to the next best. Without files, its items are compared."));
    const Parameter candidates{
        .key = "candidates",
        .help = Tr::tr("The output of the Spark job similar. Neighbours are taken from it, and its settings apply."),
        .byDefault = QString()};
    return {.name = "similar",
            .summary = Tr::tr("Lists the items that are most like each item, best first."),
            .example = "issues.csv --top 5 --threshold 0.3 --out pairs.csv",
            .files = Command::Files::Optional,
            .options = Parameters{out, project, candidates} + requirements::searchParameters() +
                       requirements::scopeParameters() + optionsOfAllMethods(),
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = similar};
}

} // namespace lw::cli
