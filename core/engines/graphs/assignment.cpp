#include "core/engines/graphs/assignment.h"

#include <limits>
#include <queue>

namespace lw::graphs {
namespace {

/// Successive shortest augmenting paths over sparse rows. Each row has a column of its own, at cost 0, that stands
/// for staying alone. Invariant: a placed row's column is its cheapest after prices.
class Augmenter {
public:
    struct Offer {
        Index column = none;
        double cost = 0;
        Index pair = none;
    };

    Augmenter(const Grouped<Offer>& offers, Index columnCount)
        : m_offers(offers), m_taken(offers.size()), m_columns(columnCount) {}

    void place(Index row) {
        m_queue = {};
        reachFrom(row, 0);
        Index column = nearest();
        while (m_columns[column].holder != none) {
            const Column& held = m_columns[column];
            reachFrom(held.holder, held.distance - m_taken[held.holder].cost - held.price);
            column = nearest();
        }
        const double length = m_columns[column].distance;
        while (column != none) {
            Column& step = m_columns[column];
            step.holder = step.viaRow;
            column = std::exchange(m_taken[step.viaRow], *step.viaOffer).column;
        }
        for (const Index reached : m_reached) {
            Column& each = m_columns[reached];
            each = {.price = each.price + (each.isDone ? length - each.distance : 0), .holder = each.holder};
        }
        m_reached.clear();
    }

    const std::vector<Offer>& taken() const { return m_taken; }

private:
    struct Column {
        double price = 0;
        Index holder = none;
        Index viaRow = none;
        const Offer* viaOffer = nullptr;
        double distance = std::numeric_limits<double>::infinity();
        bool isDone = false;
    };

    void reachFrom(Index row, double start) {
        for (const Offer& offer : m_offers[row]) {
            Column& column = m_columns[offer.column];
            const double distance = start + offer.cost + column.price;
            if (!column.isDone && distance < column.distance) {
                if (column.viaRow == none) {
                    m_reached.push_back(offer.column);
                }
                column.distance = distance;
                column.viaRow = row;
                column.viaOffer = &offer;
                // Among equals a free column comes first, which keeps ties from being searched through.
                m_queue.emplace(distance, column.holder != none, offer.column);
            }
        }
    }

    Index nearest() {
        while (m_columns[std::get<Index>(m_queue.top())].isDone) {
            m_queue.pop();
        }
        const Index column = std::get<Index>(m_queue.top());
        m_columns[column].isDone = true;
        return column;
    }

    using Entry = std::tuple<double, bool, Index>;

    const Grouped<Offer>& m_offers;
    std::vector<Offer> m_taken;
    std::vector<Column> m_columns;
    std::vector<Index> m_reached;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

std::vector<ScoredPair> bestAssignment(std::span<const ScoredPair> pairs, const Progress& progress) {
    Numbering rows;
    Numbering columns;
    for (const ScoredPair& pair : pairs) {
        rows.add(pair.original);
        columns.add(pair.perturbed);
    }
    const Grouped<Augmenter::Offer> offers(rows.size(), [&](const auto& add) {
        for (Index at = 0; at < pairs.size(); ++at) {
            if (pairs[at].score > 0) {
                add(rows.find(pairs[at].original), {columns.find(pairs[at].perturbed), -pairs[at].score, at});
            }
        }
        for (Index row = 0; row < rows.size(); ++row) {
            add(row, {.column = columns.size() + row});
        }
    });
    Augmenter augmenter(offers, columns.size() + rows.size());
    for (Index row = 0; row < rows.size(); ++row) {
        progress.checkpoint();
        augmenter.place(row);
    }
    std::vector<ScoredPair> chosen;
    for (const Augmenter::Offer& offer : augmenter.taken()) {
        if (offer.pair != none) {
            chosen.push_back(pairs[offer.pair]);
        }
    }
    std::ranges::sort(chosen, {}, &ScoredPair::original);
    return chosen;
}

void assignCandidates(Pairing& pairing, const std::vector<std::vector<Candidate>>& candidates, Matching& matching,
                      const Progress& progress) {
    std::vector<ScoredPair> pairs;
    for (NodeIndex node = 0; node < candidates.size(); ++node) {
        matching.counterparts[node] = {pairing.image(node), pairing.image(node) == none ? 0.0F : 1.0F};
        for (const Candidate& each : candidates[node]) {
            if (pairing.isFree(Side::Original, node) && pairing.isFree(Side::Perturbed, each.node) &&
                pairing.allows(node, each.node)) {
                // Squared, so that two poor links do not outweigh a good one.
                pairs.push_back({node, each.node, each.score * each.score});
            }
        }
    }
    for (const ScoredPair& pair : bestAssignment(pairs, progress)) {
        pairing.link(pair.original, pair.perturbed);
        const float score = std::ranges::find(candidates[pair.original], pair.perturbed, &Candidate::node)->score;
        matching.counterparts[pair.original] = {pair.perturbed, std::min(score, 1.0F)};
    }
    for (NodeIndex node = 0; node < candidates.size(); ++node) {
        matching.setRunnersUp(node, candidates[node]);
    }
}

} // namespace lw::graphs
