#include "core/engines/graphs/align/namesakes.h"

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

} // namespace

void restoreNamesakes(const LinkModel& model, Pairing& pairing) {
    const bool areNames = !model.names().empty() && !model.names().front().field();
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
            (areNames ||
             (model.comparison().equal(Kind::Node, node, namesake) && isMerelyExchanged(model, pairing, node)))) {
            restored.push_back(node);
        }
    }
    if (overridden > held || overridden > 2 + held / 10) {
        return;
    }
    for (const NodeIndex node : restored) {
        pairing.unlink(node);
        if (const NodeIndex holder = pairing.source(model.namesake(node)); holder != none) {
            pairing.unlink(holder);
        }
        pairing.link(node, model.namesake(node));
    }
}

} // namespace lw::graphs
