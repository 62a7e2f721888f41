#include "core/engines/graphs/align/crossover.h"

namespace lw::graphs {
namespace {

/// The original nodes of the region that has this one.
std::vector<NodeIndex> regionOf(const Comparison& comparison, const std::array<const Pairing*, 2>& both,
                                NodeIndex start, std::vector<bool>& isMet) {
    std::vector<NodeIndex> region;
    const auto meet = [&](NodeIndex node) {
        if (node != none && !isMet[node] && both[0]->image(node) != both[1]->image(node)) {
            isMet[node] = true;
            region.push_back(node);
        }
    };
    meet(start);
    for (std::size_t done = 0; done < region.size();) {
        const NodeIndex node = region[done++];
        for (const Arc arc : comparison.topology(Side::Original).arcs(node)) {
            meet(arc.neighbour());
        }
        for (const std::size_t which : {0U, 1U}) {
            if (const NodeIndex image = both.at(which)->image(node); image != none) {
                meet(both.at(1 - which)->source(image));
            }
        }
    }
    return region;
}

/// Gives the nodes the partners that they have in the model mapping, and returns what that adds to the score.
double relink(LinkScorer& scorer, Pairing& pairing, const std::vector<NodeIndex>& nodes, const Pairing& model) {
    double gain = 0;
    for (const NodeIndex node : nodes) {
        gain -= scorer.score(pairing, node, pairing.image(node));
        pairing.unlink(node);
    }
    for (const NodeIndex node : nodes) {
        if (model.image(node) != none) {
            gain += scorer.score(pairing, node, model.image(node));
            pairing.link(node, model.image(node));
        }
    }
    return gain;
}

} // namespace

double adoptBetterRegions(const LinkModel& model, Pairing& pairing, const Pairing& other, double leastGain) {
    const Pairing before = pairing;
    LinkScorer scorer(model);
    std::vector<bool> isMet(pairing.size(Side::Original));
    double total = 0;
    for (NodeIndex node = 0; node < isMet.size(); ++node) {
        const std::vector<NodeIndex> region = regionOf(model.comparison(), {&before, &other}, node, isMet);
        if (const double gain = relink(scorer, pairing, region, other); gain > leastGain) {
            total += gain;
        } else {
            relink(scorer, pairing, region, before);
        }
    }
    return total;
}

} // namespace lw::graphs
