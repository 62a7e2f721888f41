#include "core/engines/graphs/metrics.h"

namespace lw::graphs {
namespace {

double ratio(qint64 part, qint64 whole) {
    return whole == 0 ? 0 : double(part) / double(whole);
}

/// Counts the nodes, or the edges.
class Marking {
public:
    Marking(Kind kind, const Truth& truth, Metrics& metrics) : m_kind(kind), m_truth(truth), m_metrics(metrics) {
        for (const Side side : sides) {
            m_states[side].resize(truth.fates(kind, side).size());
        }
    }

    void mark(const Link& link) {
        const std::optional<bool> right = isRight(link, m_kind, m_truth);
        if (link.perturbed < m_states.perturbed.size()) {
            State& state = m_states.perturbed[link.perturbed];
            m_metrics.conflicts += ++state.claims == 2 ? 1 : 0;
            state.isPinned = link.isPinned;
            state.given = link.label;
        }
        if (link.original != none) {
            m_states.original[link.original] = {.claims = 1, .isPinned = link.isPinned, .given = link.label};
        }
        if (link.isPinned) {
            ++m_metrics.pinned;
            m_metrics.pinnedRight += right.value_or(false) ? 1 : 0;
        } else if (right) {
            count(link, *right);
        }
    }

    /// Goes through the truth, and returns how many of its links are matched and how many there are.
    std::pair<qint64, qint64> finish() {
        qint64 pairs = 0;
        for (const Side side : sides) {
            const std::vector<Truth::Fate>& fates = m_truth.fates(m_kind, side);
            for (Index item = 0; item < fates.size(); ++item) {
                const bool isOwnRow = side == Side::Original || fates[item].label == Label::Added;
                if (fates[item].isKnown && isOwnRow && !m_states[side][item].isPinned) {
                    expect(fates[item], m_states[side][item]);
                    pairs += fates[item].counterpart != none ? 1 : 0;
                }
            }
        }
        m_metrics.accuracy[m_kind] = ratio(m_pairsFound, pairs);
        qint64 all = 0;
        for (const LabelScore& score : m_metrics.byLabel[m_kind]) {
            all += score.expected;
        }
        return {scoreOf(Label::Matched).expected, all};
    }

private:
    struct State {
        Index claims = 0;
        bool isPinned = false;
        Label given = Label::Removed;
    };

    LabelScore& scoreOf(Label label) { return m_metrics.byLabel[m_kind].at(std::size_t(label)); }
    qint64& cell(Label expected, std::size_t given) {
        return m_metrics.confusion[m_kind].at(std::size_t(expected)).at(given);
    }
    void discard(const Truth::Fate& fate) { ++(fate.label == Label::Matched ? m_metrics.ctl : m_metrics.dtl); }

    void count(const Link& link, bool right) {
        const Truth::Fate& fate = link.original != none ? m_truth.fates(m_kind, Side::Original)[link.original]
                                                        : m_truth.fates(m_kind, Side::Perturbed)[link.perturbed];
        ++scoreOf(link.label).given;
        scoreOf(link.label).right += right ? 1 : 0;
        if (link.label == Label::Matched) {
            ++(right ? m_metrics.atl : m_metrics.wtl);
        } else {
            discard(fate);
        }
        const bool bothPair = link.isPair() && fate.counterpart != none;
        m_pairsFound += bothPair && fate.counterpart == link.perturbed ? 1 : 0;
        ++cell(fate.label,
               bothPair && fate.counterpart != link.perturbed ? Metrics::wrongCounterpart : std::size_t(link.label));
    }

    void expect(const Truth::Fate& fate, const State& state) {
        ++scoreOf(fate.label).expected;
        if (fate.label != Label::Added && state.claims == 0) {
            discard(fate);
        } else if (fate.label == Label::Added && state.claims > 0 && state.given != Label::Added) {
            ++cell(Label::Added, std::size_t(state.given));
        }
    }

    Kind m_kind;
    const Truth& m_truth;
    Metrics& m_metrics;
    BySide<std::vector<State>> m_states;
    qint64 m_pairsFound = 0;
};

} // namespace

Truth::Truth(const Comparison& comparison, const Links& known) {
    for (const Kind kind : kinds) {
        for (const Side side : sides) {
            m_fates[kind][side].resize(comparison.graph(side).count(kind));
        }
        for (const Link& link : known[kind]) {
            if (link.original != none) {
                m_fates[kind].original[link.original] = {link.perturbed, link.label, true};
            }
            if (link.perturbed != none) {
                m_fates[kind].perturbed[link.perturbed] = {link.original, link.label, true};
            }
        }
    }
}

Truth Truth::ofNodePairs(const Comparison& comparison, std::span<const ScoredPair> pairs) {
    std::vector<NodeIndex> images(comparison.nodeCount(Side::Original), none);
    BySide<std::vector<bool>> isKnown{std::vector<bool>(images.size()),
                                      std::vector<bool>(comparison.nodeCount(Side::Perturbed))};
    for (const ScoredPair& pair : pairs) {
        if (pair.original != none) {
            images[pair.original] = pair.perturbed;
            isKnown.original[pair.original] = true;
        }
        if (pair.perturbed != none) {
            isKnown.perturbed[pair.perturbed] = true;
        }
    }
    const BySide<bool> isComplete{std::ranges::count(isKnown.original, false) == 0,
                                  std::ranges::count(isKnown.perturbed, false) == 0};
    Links links = linksOfMapping(comparison, images);
    for (const Kind kind : kinds) {
        std::erase_if(links[kind], [&](const Link& link) {
            const Side side = link.original != none ? Side::Original : Side::Perturbed;
            const Index item = link.item(side);
            const Edge ends = kind == Kind::Node ? Edge{item, item} : comparison.graph(side).edges[item];
            return !isComplete.original && !isComplete.perturbed &&
                   !(isKnown[side][ends.source] && isKnown[side][ends.target]);
        });
    }
    return {comparison, links};
}

bool Truth::isPartial() const {
    return std::ranges::count(m_fates.nodes.original, false, &Fate::isKnown) > 0;
}

double LabelScore::precision() const {
    return ratio(right, given);
}

double LabelScore::recall() const {
    return ratio(right, expected);
}

double LabelScore::f1() const {
    return ratio(2 * right, given + expected);
}

double Metrics::acc() const {
    return ratio(atl, rtl());
}

double Metrics::btlr() const {
    return ratio(wtl, rtl());
}

double Metrics::vpr() const {
    return ratio(gtl() - btl(), 2 * rtl()) + 0.5;
}

double Metrics::strict() const {
    double sum = 0;
    int count = 0;
    for (const Kind kind : kinds) {
        for (const LabelScore& score : byLabel[kind]) {
            sum += score.f1();
            count += score.occurs() ? 1 : 0;
        }
    }
    return sum / std::max(count, 1);
}

Metrics measure(const Links& links, const Truth& truth) {
    Metrics metrics;
    qint64 matched = 0;
    qint64 all = 0;
    for (const Kind kind : kinds) {
        Marking marking(kind, truth, metrics);
        for (const Link& link : links[kind]) {
            marking.mark(link);
        }
        const auto [trulyMatched, trueLinks] = marking.finish();
        matched += trulyMatched;
        all += trueLinks;
    }
    metrics.perfectAcc = ratio(matched, all);
    return metrics;
}

std::optional<bool> isRight(const Link& link, Kind kind, const Truth& truth) {
    const bool isAdded = link.original == none;
    const Truth::Fate& fate =
        isAdded ? truth.fates(kind, Side::Perturbed)[link.perturbed] : truth.fates(kind, Side::Original)[link.original];
    if (!fate.isKnown) {
        return std::nullopt;
    }
    return fate.label == link.label && (isAdded || fate.counterpart == link.perturbed);
}

} // namespace lw::graphs
