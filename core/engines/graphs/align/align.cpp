#include "core/engines/graphs/align/align.h"

#include "core/base/tr.h"
#include "core/engines/graphs/align/alternatives.h"
#include "core/engines/graphs/align/confidence.h"
#include "core/engines/graphs/align/consensus.h"
#include "core/engines/graphs/align/crossover.h"
#include "core/engines/graphs/align/growth.h"
#include "core/engines/graphs/align/namesakes.h"
#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

/// The limit on an unconserved edge's cost rises as the mapping firms up: early on, wrong links make many such edges.
constexpr std::array penaltyLimits{2.0F, 3.0F, 4.0F, 5.0F};
constexpr int deepestSeeds = 4;
constexpr std::size_t mostCycles = 8;
/// A gain in the score that is more than chance, and one that no vote should give up.
constexpr double slightGain = 0.01;
constexpr double clearGain = 4;

void fixIdentifiedNodes(const LinkModel& model, Pairing& pairing) {
    const Comparison& comparison = model.comparison();
    const auto& signatures = comparison.signatures(Kind::Node, Side::Original);
    if (!Rarities(Index(signatures.size()), [&](Index node) { return signatures[node]; }).identify()) {
        return;
    }
    const bool hasTolerances =
        std::ranges::any_of(comparison.fields(Kind::Node), [](const Field& field) { return field.tolerance > 0; });
    for (const auto [original, perturbed, score] : uniqueLookalikes(comparison, pairing, 0)) {
        const NodeIndex namesake = model.namesake(original);
        const bool isPlain = (namesake == none || namesake == perturbed) &&
                             (!hasTolerances || comparison.equal(Kind::Node, original, perturbed));
        if (isPlain && pairing.tryLink(original, perturbed)) {
            pairing.fix(original);
        }
    }
}

void startFromNamesakes(const LinkModel& model, Pairing& pairing) {
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        if (model.namesake(node) != none) {
            pairing.tryLink(node, model.namesake(node));
        }
    }
}

void startFromNames(const LinkModel& model, Pairing& pairing) {
    for (const NameEvidence& name : model.names()) {
        for (const ScoredPair& seed : name.seeds()) {
            pairing.tryLink(seed.original, seed.perturbed);
        }
    }
}

Index freeCount(const Pairing& pairing) {
    return std::min(pairing.size(Side::Original), pairing.size(Side::Perturbed)) - pairing.linkCount();
}

/// Extends the mapping as far as it goes: from its links, from new seeds, and at last by choice among equals.
void complete(LinkModel& model, Growth& growth, Pairing& pairing, float penaltyLimit, const Progress& progress) {
    constexpr float wideMargin = 2;
    growth.spread(pairing, wideMargin, penaltyLimit);
    for (int depth = deepestSeeds; depth >= 0; --depth) {
        if (growth.seed(pairing, depth)) {
            growth.spread(pairing, wideMargin, penaltyLimit);
        }
    }
    linkIdenticalParts(model.comparison(), pairing, progress);
    growth.spread(pairing, 0, penaltyLimit);
    growth.assignRest(pairing);
    model.learn(pairing, penaltyLimit);
    growth.releaseHarmful(pairing);
}

/// Completes the mapping, and then undoes and regrows its doubtful parts while that helps.
void grow(LinkModel& model, Pairing& pairing, std::size_t cycles, const Progress& progress) {
    Growth growth(model, progress);
    model.learn(pairing, penaltyLimits.front());
    growth.releaseHarmful(pairing);
    complete(model, growth, pairing, penaltyLimits.front(), progress);
    int failures = 0;
    for (std::size_t cycle = 1; cycle < cycles && failures < 2; ++cycle) {
        Pairing again = pairing;
        growth.releaseDoubtful(again);
        complete(model, growth, again, penaltyLimits.at(std::min(cycle, penaltyLimits.size() - 1)), progress);
        const double gain = adoptBetterRegions(model, pairing, again, slightGain);
        failures += gain > 1 ? 0 : 1;
    }
    model.learn(pairing, penaltyLimits.back());
}

double bestTotal(LinkModel& model, const Pairing& pairing) {
    model.learn(pairing, penaltyLimits.back());
    return LinkScorer(model).total(pairing);
}

/// Whether so much is unexplained that another start may do better.
bool isUnconvincing(const LinkModel& model, const Pairing& pairing) {
    return model.unconservedShare() > 0.015 || freeCount(pairing) > pairing.linkCount() / 6;
}

/// Ids that a program numbers through shift when a node is inserted, and no single move can shift them back. So where
/// equal ids and equal names disagree, the mapping is also grown from the names.
void tryNamesBeforeIds(LinkModel& model, const Pairing& start, Pairing& pairing, const Progress& progress) {
    const auto disagrees = [&](const NameEvidence& name) {
        return name.field() && std::ranges::any_of(name.seeds(), [&](const ScoredPair& seed) {
                   const NodeIndex image = pairing.image(seed.original);
                   return image != seed.perturbed && !start.isFixed(Side::Original, seed.original) &&
                          name.areEqual(seed.original, seed.perturbed);
               });
    };
    if (!model.usesIds() || std::ranges::none_of(model.names(), disagrees)) {
        return;
    }
    Pairing other = start;
    startFromNames(model, other);
    startFromNamesakes(model, other);
    grow(model, other, 1, progress);
    if (bestTotal(model, other) > bestTotal(model, pairing)) {
        std::swap(pairing, other);
    }
    model.learn(pairing, penaltyLimits.back());
    adoptBetterRegions(model, pairing, other, slightGain);
}

/// Extends some links by guesses, for graphs in which all places look alike, such as long chains. The mapping takes
/// over what that does better.
void guessFrom(LinkModel& model, Pairing guessed, Pairing& pairing, const Progress& progress) {
    constexpr int mostGuesses = 40;
    constexpr Index effort = 400'000;
    Growth growth(model, progress);
    const auto guesses = std::min<Index>(mostGuesses, effort / (pairing.size(Side::Original) + 1));
    for (Index made = 0; made < guesses && growth.guess(guessed, penaltyLimits.back()); ++made) {
    }
    growth.releaseHarmful(guessed);
    adoptBetterRegions(model, pairing, guessed, clearGain);
}

/// Keeps the better of the mapping and one grown from neighbourhood consensus. Returns whether that was the latter.
bool tryConsensus(LinkModel& model, const Pairing& start, Pairing& pairing, const Progress& progress) {
    Pairing other = start;
    linkByConsensus(model, other, progress);
    progress.begin(Tr::tr("Matching nodes"), 4 * qint64(start.size(Side::Original)));
    grow(model, other, mostCycles, progress);
    const bool isBetter = bestTotal(model, other) > bestTotal(model, pairing);
    if (isBetter) {
        pairing = std::move(other);
    }
    return isBetter;
}

/// Leaves the dead ends that growth has run into, as far as a fixed amount of work allows.
void polish(LinkModel& model, Pairing& pairing, const Progress& progress) {
    constexpr double effortOfShakes = 400'000;
    constexpr double mostShakes = 8;
    constexpr double effortOfVote = 1'500'000;
    constexpr double mostVotingStages = 25;
    double effort = 1;
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        effort += pairing.isFixed(Side::Original, node) ? 0 : model.effortOf(node);
    }
    const auto shakes = quint64(std::min(mostShakes, effortOfShakes / effort));
    const int votingStages = int(std::min(mostVotingStages, effortOfVote / effort));
    progress.begin(Tr::tr("Checking alternatives"),
                   qint64(2 + 5 * shakes + votingStages / 2) * pairing.size(Side::Original));
    model.learn(pairing, penaltyLimits.back());
    climb(model, pairing, progress);

    Growth growth(model, progress);
    for (quint64 shake = 0; shake < shakes; ++shake) {
        Pairing shaken = pairing;
        if (shake % 2 == 1) {
            growth.releaseDoubtful(shaken);
            complete(model, growth, shaken, penaltyLimits.back(), progress);
        }
        anneal(model, shaken, shake, progress);
        climb(model, shaken, progress);
        model.learn(pairing, penaltyLimits.back());
        if (adoptBetterRegions(model, pairing, shaken, slightGain) == 0 && shake > 0 &&
            !isUnconvincing(model, pairing)) {
            break;
        }
    }
    if (votingStages > 0) {
        // The likeliest partners of two neighbours need not agree with each other, which the climb mends.
        Pairing likeliest = pairing;
        takeLikeliestPartners(model, likeliest, votingStages, progress);
        climb(model, likeliest, progress);
        adoptBetterRegions(model, likeliest, pairing, clearGain);
        pairing = std::move(likeliest);
    }
}

/// Notes the links that differing names speak for. Returns the starting links with those and the ones that equal ids or
/// names speak for, all fixed: such evidence tells twins apart.
Pairing noteNamedLinks(const LinkModel& model, Pairing start, const Pairing& pairing, Matching& matching) {
    constexpr float telling = 2;
    const std::vector<Field>& fields = model.comparison().fields(Kind::Node);
    matching.similarNames.assign(model.names().empty() ? 0 : pairing.size(Side::Original), none);
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const NodeIndex image = pairing.image(node);
        if (image == none) {
            continue;
        }
        float most = std::min(telling, std::log(float(pairing.size(Side::Perturbed))) / 2);
        for (const NameEvidence& name : model.names()) {
            const bool isSimilar = !name.areEqual(node, image) && !name.isWhollyNew(node, image);
            if (const float said = isSimilar ? name.weigh(node, image) : 0; said > most) {
                most = said;
                matching.similarNames[node] = Index(name.field() ? name.field() - fields.data() : std::ssize(fields));
            }
        }
        const bool isNamed = !model.names().empty() && matching.similarNames[node] != none;
        if ((isNamed || image == model.namesake(node)) && start.tryLink(node, image)) {
            start.fix(node);
        }
    }
    return start;
}

/// Lowers the chances where the model is known to be too sure.
void addDoubts(const LinkModel& model, const Guidance& guidance, const Pairing& pairing, Matching& matching) {
    const bool goesByStructure = model.nodesSayLittle() && model.evidence(Kind::Edge).saysLittle() &&
                                 !matching.usedIds && guidance.suggestions.empty();
    if (goesByStructure) {
        doubtChains(model, pairing, matching);
    }
    doubtNewNames(model, pairing, matching);
    doubtUnlinkedNodes(pairing, matching);

    const Comparison& comparison = model.comparison();
    Index identified = 0;
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const NodeIndex image = pairing.image(node);
        const bool isIdentified =
            image != none && (pairing.isFixed(Side::Original, node) || image == model.namesake(node) ||
                              (!model.names().empty() && (model.names().front().areEqual(node, image) ||
                                                          model.names().front().areOnePackage(node, image))));
        identified += isIdentified ? 1 : 0;
    }
    const bool areFewIdentified =
        4 * identified < std::min(pairing.size(Side::Original), pairing.size(Side::Perturbed));
    if (goesByStructure || (areFewIdentified && guidance.suggestions.empty())) {
        doubtIfUnrelated(pairing, Pairing(comparison, guidance.pins), goesByStructure ? 0.7 : 0.3, matching);
    }
}

} // namespace

Matching align(const SharedComparison& comparison, const Guidance& guidance, const Progress& progress) {
    Matching matching(comparison);
    progress.begin(Tr::tr("Matching nodes"), 4 * qint64(comparison->nodeCount(Side::Original)));
    Pairing start(*comparison, guidance.pins);
    if (comparison->ids() == IdUse::Use) {
        fixNamesakes(*comparison, start);
    }
    const auto shared = std::make_shared<LinkModel>(*comparison, guidance);
    LinkModel& model = *shared;
    matching.usedIds = comparison->ids() == IdUse::Use || model.usesIds();
    fixIdentifiedNodes(model, start);

    Pairing pairing = start;
    startFromNamesakes(model, pairing);
    startFromNames(model, pairing);
    const Pairing& known = model.names().empty() ? start : pairing;
    const bool isMostlyKnown = known.linkCount() > freeCount(known);
    grow(model, pairing, isMostlyKnown ? 1 : mostCycles, progress);
    tryNamesBeforeIds(model, start, pairing, progress);
    if (isMostlyKnown) {
        climb(model, pairing, progress);
        matching.notes << Tr::tr("Most nodes were matched by an id, a name or attributes that identify them, and the "
                                 "rest by their neighbours.");
    } else if (comparison->graph(Side::Original).edges.empty()) {
        // Without edges, growth has no dead ends to leave.
        climb(model, pairing, progress);
    } else {
        const bool needsConsensus = model.nodesSayLittle() && isUnconvincing(model, pairing);
        matching.notes << (needsConsensus && tryConsensus(model, start, pairing, progress)
                               ? Tr::tr("The attributes hardly tell nodes apart, so nodes were matched by comparing "
                                        "their neighbourhoods.")
                               : Tr::tr("Nodes with a distinctive id or neighbourhood were matched first, and the rest "
                                        "through their neighbours."));
        if (needsConsensus && freeCount(pairing) > pairing.linkCount() / 6) {
            guessFrom(model, pairing, pairing, progress);
        }
        // Without cycles, nothing tells a wrong link until the growth from it has run out.
        if (needsConsensus && comparison->graph(Side::Original).edges.size() <= pairing.size(Side::Original)) {
            guessFrom(model, start, pairing, progress);
        }
        polish(model, pairing, progress);
    }
    restoreNamesakes(model, pairing);
    Twins twins = countTwins(*comparison, noteNamedLinks(model, start, pairing, matching), progress);
    matching.twins = std::move(twins.shown);
    rateLinks(shared, pairing, twins.possible, matching, progress);
    addDoubts(model, guidance, pairing, matching);
    return matching;
}

} // namespace lw::graphs
