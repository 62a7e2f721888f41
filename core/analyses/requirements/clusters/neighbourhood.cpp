#include "core/analyses/requirements/clusters/neighbourhood.h"

#include <QSet>

#include <cmath>

namespace lw::analyses {
namespace {

using requirements::ClusterIndex;
using requirements::ItemIndex;
using requirements::Pair;

/// Proposals for each member of a larger cluster would be more rows than anyone reviews.
constexpr std::size_t largestSearchedCluster = 100;

quint64 keyOfLink(const Pair& pair) {
    return quint64(pairKey(pair.from, pair.to));
}

std::optional<ItemIndex> sameItemIn(const requirements::ItemSet& wanted, const requirements::ItemSet& own,
                                    ItemIndex item) {
    return &wanted == &own ? item : wanted.find(own[item].key);
}

/// Collects the links of one cluster, each pair once.
class LinkGathering {
public:
    LinkGathering(const Review& review, ClusterIndex cluster, const ProposalRules& rules, const ClusterLinks& earlier)
        : m_review(review), m_cluster(cluster), m_rules(rules), m_links{.items = review.items(), .run = rules.run} {
        if (earlier.run == rules.run && earlier.items == review.items()) {
            m_links.scores = earlier.scores;
        }
        for (const Pair& pair : earlier.pairs) {
            const auto from = sameItemIn(*review.items(), *earlier.items, pair.from);
            const auto to = sameItemIn(*review.items(), *earlier.items, pair.to);
            if (from && to) {
                m_earlier.push_back({*from, *to});
            }
        }
    }

    ClusterLinks gather() {
        if (m_rules.run) {
            addProposals();
        }
        for (const auto& decision : m_review.decisions()) {
            const auto& pair = decision->pair;
            if (pair && (pair->verdict != Verdict::Undecided || !decision->detail.others.isEmpty())) {
                addIfOwn({pair->first, pair->second});
            }
        }
        for (const Pair& pair : m_earlier) {
            if (m_rules.keepsProposals && m_rules.run && isProposable(m_review, pair, m_rules.run->sought())) {
                addIfOwn(pair);
            }
        }
        sort();
        return std::move(m_links);
    }

private:
    bool isMember(ItemIndex item) const { return m_review.clusters().clusterOf(item) == m_cluster; }

    Pair scored(Pair pair) {
        auto known = m_links.scores.constFind(keyOfLink(pair));
        if (known == m_links.scores.cend()) {
            const auto score = m_rules.run ? m_rules.run->scoreOf(endsOf(*m_review.items(), pair)) : std::nullopt;
            known = m_links.scores.insert(keyOfLink(pair), score.value_or(requirements::Score{NAN, NAN}));
        }
        pair.score = *known;
        return pair;
    }

    void add(const Pair& pair) {
        m_listed.insert(keyOfLink(pair));
        m_links.pairs.push_back(pair);
    }

    void addIfOwn(const Pair& pair) {
        if ((isMember(pair.from) || isMember(pair.to)) && !m_listed.contains(keyOfLink(pair))) {
            add(scored(isMember(pair.from) ? pair : Pair{pair.to, pair.from}));
        }
    }

    /// Returns a member's pair with a neighbour, which is a position in the run, if that pair may be proposed.
    std::optional<Pair> openPair(ItemIndex member, const Pair& neighbour) const {
        const auto other = sameItemIn(*m_review.items(), *m_rules.run->items(), neighbour.to);
        const Proposer& proposer = m_rules.run->proposer();
        const bool isRecurring = proposer.isRecurring(neighbour.from) || proposer.isRecurring(neighbour.to);
        return other && !isRecurring && isProposable(m_review, {member, *other}, m_rules.run->sought())
                   ? std::optional(Pair{member, *other, neighbour.score})
                   : std::nullopt;
    }

    /// The run may order the neighbours otherwise than its ranking does, so it scores more of them than are wanted.
    void addExactCandidates(std::vector<Pair>& candidates, ItemIndex member, std::span<const Pair> neighbours) {
        constexpr int mostOfOneCluster = 3;
        std::map<ClusterIndex, int> reached;
        for (const Pair& neighbour : neighbours) {
            if (m_rules.top > 0 && std::ssize(reached) >= 2 * qsizetype(m_rules.top)) {
                break;
            }
            const auto pair = openPair(member, neighbour);
            if (pair && ++reached[m_review.clusters().clusterOf(pair->to)] <= mostOfOneCluster) {
                candidates.push_back(scored(*pair));
            }
        }
    }

    std::vector<Pair> candidatesFor(ItemIndex member, bool isSearched) {
        std::vector<Pair> candidates;
        if (const auto query = sameItemIn(*m_rules.run->items(), *m_review.items(), member)) {
            for (const Pair& neighbour : m_rules.run->neighboursOf(*query)) {
                if (const auto pair = openPair(member, neighbour)) {
                    candidates.push_back(*pair);
                }
            }
            if (isSearched && m_rules.exact && m_rules.exact->contains(*query)) {
                addExactCandidates(candidates, member, m_rules.exact->at(*query));
            }
        }
        std::erase_if(candidates, [this](const Pair& pair) { return !pair.score.passes(m_rules.threshold); });
        return candidates;
    }

    void addProposals() {
        const auto members = m_review.clusters().members(m_cluster);
        if (members.size() <= largestSearchedCluster) {
            for (const ItemIndex member : members) {
                const std::vector<Pair> proposals = m_review.clusters().proposals(candidatesFor(member, true));
                for (const Pair& pair :
                     proposals | std::views::take(m_rules.top > 0 ? m_rules.top : std::ssize(proposals))) {
                    add(pair);
                }
            }
            return;
        }
        std::map<ClusterIndex, Pair> best;
        for (const ItemIndex member : members) {
            for (const Pair& pair : candidatesFor(member, false)) {
                Pair& leading = best.try_emplace(m_review.clusters().clusterOf(pair.to), pair).first->second;
                leading = pair.score.ranking > leading.score.ranking ? pair : leading;
            }
        }
        std::ranges::for_each(best, [this](const auto& entry) { add(entry.second); });
    }

    void sort() {
        QHash<quint64, std::size_t> rows;
        for (std::size_t row = 0; row < m_earlier.size(); ++row) {
            rows.insert(keyOfLink(m_earlier[row]), row);
        }
        std::vector<std::pair<std::tuple<std::size_t, Verdict, double>, Pair>> placed;
        for (Pair pair : m_links.pairs) {
            const std::size_t row = rows.value(keyOfLink(pair), m_earlier.size());
            // A link whose ends are both members now could start from either; it stays as it was.
            if (row < m_earlier.size() && m_earlier[row].from == pair.to && isMember(pair.to)) {
                std::swap(pair.from, pair.to);
            }
            const LinkDecision* decision = m_review.on(pair.from, pair.to);
            const Verdict verdict = isToReview(standingOfPair(decision)) ? Verdict::Undecided : verdictOf(decision);
            placed.emplace_back(std::tuple(row, verdict, std::isnan(pair.score.ranking) ? 0 : -pair.score.ranking),
                                pair);
        }
        std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first; });
        std::ranges::transform(placed, m_links.pairs.begin(), [](const auto& entry) { return entry.second; });
    }

    const Review& m_review;
    ClusterIndex m_cluster;
    const ProposalRules& m_rules;
    ClusterLinks m_links;
    std::vector<Pair> m_earlier;
    QSet<quint64> m_listed;
};

} // namespace

bool isProposable(const Review& review, const Pair& pair, const requirements::LinkType& sought) {
    return review.awaitsVerdict(*review.items(), pair, sought) &&
           verdictOf(review.on(pair.from, pair.to)) == Verdict::Undecided;
}

std::vector<ItemIndex> unsearchedMembers(const Review& review, ClusterIndex cluster, const ProposalRules& rules) {
    const auto members = review.clusters().members(cluster);
    std::vector<ItemIndex> unsearched;
    if (rules.run && members.size() <= largestSearchedCluster) {
        for (const ItemIndex member : members) {
            const auto place = sameItemIn(*rules.run->items(), *review.items(), member);
            if (place && (!rules.exact || !rules.exact->contains(*place))) {
                unsearched.push_back(*place);
            }
        }
    }
    return unsearched;
}

ClusterLinks linksOfCluster(const Review& review, ClusterIndex cluster, const ProposalRules& rules,
                            const ClusterLinks& earlier) {
    return LinkGathering(review, cluster, rules, earlier).gather();
}

} // namespace lw::analyses
