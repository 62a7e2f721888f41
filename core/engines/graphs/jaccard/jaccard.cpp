#include "core/engines/graphs/jaccard/jaccard.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/assignment.h"
#include "core/engines/graphs/jaccard/profiles.h"
#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

/// How many entries of the index a node may read, its rarest tokens first.
constexpr std::size_t entriesRead = 600;
constexpr std::size_t pairsScored = 24;
constexpr std::size_t pairsKept = 8;

ListOverlap overlapOf(const BySide<Profiles>& profiles, NodeIndex original, NodeIndex perturbed, std::size_t parts) {
    ListOverlap overlap;
    for (std::size_t part = 0; part < parts; ++part) {
        const auto one = profiles.original.part(original, part);
        const auto other = profiles.perturbed.part(perturbed, part);
        if (!one.empty() || !other.empty()) {
            overlap.sum += float(jaccardOf(one, other));
            overlap.count += 1;
        }
    }
    return overlap;
}

/// The free perturbed nodes that have each token.
class TokenIndex {
public:
    TokenIndex(const Profiles& profiles, const std::vector<NodeIndex>& nodes) {
        for (const NodeIndex node : nodes) {
            std::ranges::for_each(profiles.all(node), [&](quint64 token) { m_tokens.add(token); });
        }
        m_bearers = Grouped<NodeIndex>(m_tokens.size(), [&](const auto& add) {
            for (const NodeIndex node : nodes) {
                std::ranges::for_each(profiles.all(node), [&](quint64 token) { add(m_tokens.find(token), node); });
            }
        });
    }

    /// Those that share the most, and the rarest, of these tokens.
    std::vector<Candidate> find(std::span<const quint64> tokens) const {
        std::vector<std::span<const NodeIndex>> lists;
        for (const quint64 token : tokens) {
            if (const Index number = m_tokens.find(token); number != none) {
                lists.push_back(m_bearers[number]);
            }
        }
        std::ranges::stable_sort(lists, {}, &std::span<const NodeIndex>::size);
        Numbering met(entriesRead);
        std::vector<Candidate> found;
        std::size_t left = entriesRead;
        for (const std::span<const NodeIndex> list : lists) {
            for (const NodeIndex node : list.first(std::min(list.size(), left))) {
                const Index number = met.add(node);
                found.resize(met.size(), {node});
                found[number].score += 1 / std::sqrt(float(list.size()));
                --left;
            }
        }
        keepBest(found, pairsScored);
        return found;
    }

private:
    Numbering m_tokens;
    Grouped<NodeIndex> m_bearers;
};

} // namespace

double jaccardOf(std::span<const quint64> one, std::span<const quint64> other) {
    std::size_t shared = 0;
    for (std::size_t left = 0, right = 0; left < one.size() && right < other.size();) {
        const quint64 first = one[left];
        const quint64 second = other[right];
        shared += std::size_t(first == second);
        left += std::size_t(first <= second);
        right += std::size_t(second <= first);
    }
    return double(shared) / double(one.size() + other.size() - shared);
}

Matching linkByJaccard(const SharedComparison& comparison, const Guidance& guidance, const Progress& progress) {
    Matching matching(comparison);
    const Index count = comparison->nodeCount(Side::Original);
    progress.begin(Tr::tr("Scoring"), count);
    Pairing pairing(*comparison, guidance.pins);
    matching.usedIds = anchorNamesakes(*comparison, pairing);
    matching.twins = countTwins(*comparison, pairing, progress).shown;
    // These score 1 and have no rival, or only rivals that symmetry makes as good.
    for (const ScoredPair& pair : uniqueLookalikes(*comparison, pairing, 0)) {
        pairing.tryLink(pair.original, pair.perturbed);
    }
    linkIdenticalParts(*comparison, pairing, progress);

    const BySide<Profiles> profiles = profilesOf(*comparison, Kind::Node);
    const std::size_t parts = profiles.original.partCount();
    const auto meanOf = [&](NodeIndex original, NodeIndex perturbed) {
        const ListOverlap overlap = overlapOf(profiles, original, perturbed, parts);
        return overlap.sum / std::max(1.0F, overlap.count);
    };
    const TokenIndex index(profiles.perturbed, pairing.freeNodes(Side::Perturbed));
    const Grouped<NodeIndex> suggested(count, [&](const auto& add) {
        for (const ScoredPair& pair : guidance.suggestions) {
            add(pair.original, pair.perturbed);
        }
    });
    std::vector<std::vector<Candidate>> candidates(count);
    parallelFor(count, 256, progress, [&](const Chunk& chunk) {
        for (auto node = NodeIndex(chunk.begin); node < chunk.end; ++node) {
            if (pairing.isFree(Side::Original, node)) {
                std::vector<Candidate> found = index.find(profiles.original.all(node));
                for (const NodeIndex other : suggested[node]) {
                    if (pairing.isFree(Side::Perturbed, other) &&
                        std::ranges::find(found, other, &Candidate::node) == found.end()) {
                        found.push_back({other});
                    }
                }
                // Equal nodes come first, and among them those with the same neighbours.
                for (Candidate& each : found) {
                    each.score =
                        meanOf(node, each.node) + (comparison->equal(Kind::Node, node, each.node) ? 1.0F : 0.0F);
                }
                keepBest(found, pairsKept);
                candidates[node] = found;
            }
        }
    });
    assignCandidates(pairing, candidates, matching, progress);

    matching.overlaps.resize(count);
    for (NodeIndex node = 0; node < count; ++node) {
        if (const NodeIndex image = matching.counterparts[node].node; image != none) {
            matching.overlaps[node] = overlapOf(profiles, node, image, parts - 2);
        }
    }
    return matching;
}

} // namespace lw::graphs
