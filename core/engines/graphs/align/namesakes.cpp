#include "core/engines/graphs/align/namesakes.h"

#include "core/base/mapped.h"
#include "core/engines/graphs/align/name_parts.h"

#include <ranges>
#include <unordered_map>

namespace lw::graphs {
namespace {

/// Whether the node and its namesake are both unlinked, or a few nodes have passed their ids round.
bool isMerelyExchanged(const LinkModel& model, const Pairing& pairing, NodeIndex node) {
    constexpr int longestRound = 8;
    if (pairing.image(node) == none) {
        return pairing.source(model.namesake(node)) == none;
    }
    NodeIndex holder = node;
    for (int step = 0; step < longestRound && holder != none && model.namesake(holder) != none; ++step) {
        holder = pairing.source(model.namesake(holder));
        if (holder == node) {
            return true;
        }
    }
    return false;
}

void relink(Pairing& pairing, NodeIndex original, NodeIndex perturbed) {
    pairing.unlink(original);
    if (const NodeIndex holder = pairing.source(perturbed); holder != none) {
        pairing.unlink(holder);
    }
    pairing.link(original, perturbed);
}

} // namespace

void restoreNamesakes(const LinkModel& model, Pairing& pairing) {
    std::size_t held = 0;
    std::size_t overridden = 0;
    std::vector<NodeIndex> restored;
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const NodeIndex namesake = model.namesake(node);
        if (namesake == none) {
            continue;
        }
        if (pairing.image(node) == namesake) {
            ++held;
            continue;
        }
        ++overridden;
        if (!pairing.isFixed(Side::Original, node) && !pairing.isFixed(Side::Perturbed, namesake) &&
            pairing.allows(node, namesake) &&
            (model.idsAreNames() ||
             (model.comparison().equal(Kind::Node, node, namesake) && isMerelyExchanged(model, pairing, node)))) {
            restored.push_back(node);
        }
    }
    if (overridden > held || overridden > 2 + held / 10) {
        return;
    }
    for (const NodeIndex node : restored) {
        relink(pairing, node, model.namesake(node));
    }
}

void restorePackages(const LinkModel& model, Pairing& pairing) {
    if (!model.idsAreNames()) {
        return;
    }
    const auto idOf = [&](Side side, NodeIndex node) { return model.comparison().graph(side).ids[node]; };
    const auto packageOf = [&](Side side, NodeIndex node) { return withoutVersion(idOf(side, node)); };
    const auto isAstray = [&](Side side, NodeIndex node) {
        const NodeIndex partner = pairing.partners(side)[node];
        const Side other = side == Side::Original ? Side::Perturbed : Side::Original;
        return !pairing.isFixed(side, node) && (partner == none || packageOf(other, partner) != packageOf(side, node));
    };
    std::unordered_map<std::string_view, std::vector<NodeIndex>> strays;
    for (NodeIndex node = 0; node < pairing.size(Side::Perturbed); ++node) {
        if (isAstray(Side::Perturbed, node)) {
            strays[packageOf(Side::Perturbed, node)].push_back(node);
        }
    }
    LinkScorer scorer(model);
    for (NodeIndex node = 0; node < pairing.size(Side::Original); ++node) {
        const auto found = strays.find(packageOf(Side::Original, node));
        if (found == strays.end() || !isAstray(Side::Original, node)) {
            continue;
        }
        constexpr std::size_t mostVersions = 32;
        const auto versions =
            filtered<std::vector<NodeIndex>>(found->second | std::views::take(mostVersions), [&](NodeIndex other) {
                return areVersionsOfOne(idOf(Side::Original, node), idOf(Side::Perturbed, other)) &&
                       pairing.allows(node, other) && isAstray(Side::Perturbed, other);
            });
        if (!versions.empty()) {
            relink(pairing, node,
                   std::ranges::max(versions, {}, [&](NodeIndex other) { return scorer.score(pairing, node, other); }));
        }
    }
}

} // namespace lw::graphs
