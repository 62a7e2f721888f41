#include "core/engines/requirements/clusters/clusters.h"

#include "core/base/mapped.h"

#include <QSet>

namespace lw::requirements {

Clusters::Clusters(SharedItems items, std::span<const DecidedPair> decisions) : m_items(std::move(items)) {
    m_partners = {m_items->size(), [&](const auto& add) {
                      for (const DecidedPair& decision : decisions) {
                          if (decision.verdict != Verdict::Undecided) {
                              const bool merges = decision.merges && decision.verdict == Verdict::Accepted;
                              add(position(decision.first), {decision.second, merges});
                              add(position(decision.second), {decision.first, merges});
                          }
                      }
                  }};
    const quint32 clusterCount = numberClusters();
    m_members = {clusterCount, [&](const auto& add) {
                     for (const ItemIndex item : m_items->indices()) {
                         add(std::size_t(m_clusterOf[position(item)]), item);
                     }
                 }};
    for (const DecidedPair& decision : decisions) {
        if (decision.separates && decision.verdict == Verdict::Rejected) {
            m_separated.push_back(clustersOf(decision.first, decision.second));
        }
    }
    std::ranges::sort(m_separated);
}

std::pair<ClusterIndex, ClusterIndex> Clusters::clustersOf(ItemIndex first, ItemIndex second) const {
    return std::minmax({clusterOf(first), clusterOf(second)});
}

bool Clusters::isSettled(ItemIndex first, ItemIndex second) const {
    return clusterOf(first) == clusterOf(second) ||
           (!m_separated.empty() && std::ranges::binary_search(m_separated, clustersOf(first, second)));
}

std::vector<ItemIndex> Clusters::joinedTo(ItemIndex item) const {
    std::vector<ItemIndex> joined;
    for (const Partner& partner : m_partners[position(item)]) {
        if (partner.merges) {
            joined.push_back(partner.item);
        }
    }
    return joined;
}

std::vector<ItemIndex> Clusters::splitOff(ItemIndex first, ItemIndex second) const {
    if (first == second || clusterOf(first) != clusterOf(second)) {
        return {};
    }
    std::vector<ItemIndex> side{first};
    std::vector<bool> reached(m_items->size());
    reached[position(first)] = true;
    for (std::size_t at = 0; at < side.size(); ++at) {
        for (const Partner& partner : m_partners[position(side[at])]) {
            if (partner.merges && !reached[position(partner.item)] && (at > 0 || partner.item != second)) {
                reached[position(partner.item)] = true;
                side.push_back(partner.item);
            }
        }
    }
    if (reached[position(second)]) {
        return {};
    }
    std::ranges::sort(side);
    return side;
}

std::vector<Pair> Clusters::proposals(std::span<const Pair> neighbours) const {
    if (neighbours.empty()) {
        return {};
    }
    std::vector<Pair> open = undecidedElsewhere(neighbours);
    std::ranges::sort(open, std::greater(), [](const Pair& pair) { return pair.score.ranking; });
    std::vector<Pair> best = bestOfEachCluster(open);
    sortTiesById(best);
    return best;
}

quint32 Clusters::numberClusters() {
    constexpr auto unnumbered = ClusterIndex(~quint32(0));
    m_clusterOf.assign(m_items->size(), unnumbered);
    quint32 count = 0;
    std::vector<std::size_t> waiting;
    for (std::size_t first = 0; first < m_clusterOf.size(); ++first) {
        if (m_clusterOf[first] != unnumbered) {
            continue;
        }
        m_clusterOf[first] = ClusterIndex(count++);
        waiting.push_back(first);
        while (!waiting.empty()) {
            const std::size_t member = waiting.back();
            waiting.pop_back();
            for (const Partner& partner : m_partners[member]) {
                if (partner.merges && clusterOf(partner.item) == unnumbered) {
                    m_clusterOf[position(partner.item)] = m_clusterOf[first];
                    waiting.push_back(position(partner.item));
                }
            }
        }
    }
    return count;
}

std::vector<Pair> Clusters::undecidedElsewhere(std::span<const Pair> neighbours) const {
    const ItemIndex item = neighbours.front().from;
    const auto decided = mapped<QSet<std::size_t>>(m_partners[position(item)],
                                                   [&](const Partner& partner) { return position(partner.item); });
    return filtered<std::vector<Pair>>(neighbours, [&](const Pair& pair) {
        return !isSettled(item, pair.to) && !decided.contains(position(pair.to));
    });
}

std::vector<Pair> Clusters::bestOfEachCluster(std::span<const Pair> pairs) const {
    struct Lead {
        std::size_t place = 0;
        double score = 0;
    };
    std::vector<Pair> best;
    QHash<quint32, Lead> leads;
    for (const Pair& pair : pairs) {
        const auto cluster = quint32(clusterOf(pair.to));
        const auto lead = leads.constFind(cluster);
        if (lead == leads.cend()) {
            leads.insert(cluster, {.place = best.size(), .score = pair.score.ranking});
            best.push_back(pair);
        } else if (lead->score - pair.score.ranking <= scoreTolerance && hasSmallerId(pair, best[lead->place])) {
            best[lead->place] = pair;
        }
    }
    return best;
}

void Clusters::sortTiesById(std::vector<Pair>& pairs) const {
    for (auto first = pairs.begin(); first != pairs.end();) {
        const double lowest = first->score.ranking - scoreTolerance;
        const auto end =
            std::find_if(first, pairs.end(), [&](const Pair& pair) { return pair.score.ranking < lowest; });
        std::sort(first, end, [&](const Pair& left, const Pair& right) { return hasSmallerId(left, right); });
        first = end;
    }
}

bool Clusters::hasSmallerId(const Pair& left, const Pair& right) const {
    const QByteArray leftId = (*m_items)[left.to].key.id.toUtf8();
    const QByteArray rightId = (*m_items)[right.to].key.id.toUtf8();
    return leftId != rightId ? leftId < rightId : left.to < right.to;
}

} // namespace lw::requirements
