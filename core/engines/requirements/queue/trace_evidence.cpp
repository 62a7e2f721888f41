#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/requirements/queue/evidence.h"
#include "core/engines/requirements/queue/neighbourhoods.h"

namespace lw::requirements {
namespace {

/// Relates a pair to the candidates that were decided for its query, and to the links accepted a few rows away.
class TraceFeedback : public Feedback {
public:
    TraceFeedback(std::size_t itemCount, const Neighbourhoods& peers)
        : m_peers(peers), m_accepted(itemCount), m_rejected(itemCount) {}

    std::vector<Belief> beliefs() const override { return {{4.3}, {-2.7}, {0.7}, {0.6}}; }

    void take(const Pair& pair, bool isAccepted) override {
        (isAccepted ? m_accepted : m_rejected)[position(pair.from)].push_back(pair.to);
    }

    void describe(const Pair& pair, std::vector<NumberedFeature>& features) const override {
        float diagonal = 0;
        const auto row = qint64(pair.from);
        for (qint64 other = std::max<qint64>(row - reach, 0); other <= row + reach && other < std::ssize(m_accepted);
             ++other) {
            if (other != row) {
                diagonal = std::max(diagonal, nearness(pair.to, m_accepted[other]) / float(std::abs(other - row)));
            }
        }
        const std::array values{likeness(pair.to, m_accepted[row]), likeness(pair.to, m_rejected[row]),
                                nearness(pair.to, m_accepted[row]), diagonal};
        for (quint32 feature = 0; feature < values.size(); ++feature) {
            if (values[feature] > 0) {
                features.push_back({feature, values[feature]});
            }
        }
    }

    QString reasonOf(quint32 feature, bool /*raises*/) const override {
        const std::array reasons{Tr::tr("the second item resembles one that is accepted for the first"),
                                 Tr::tr("the second item resembles one that was rejected for the first"),
                                 Tr::tr("the second item stands near one that is accepted for the first"),
                                 Tr::tr("a link is accepted between items that stand near these two")};
        return reasons.at(feature);
    }

private:
    static constexpr qint64 reach = 4;

    float likeness(ItemIndex candidate, std::span<const ItemIndex> decided) const {
        float best = 0;
        for (const ItemIndex other : decided) {
            best = std::max(best, m_peers.likenessOf(candidate, other));
        }
        return best;
    }

    /// Returns 1 over the number of rows to the nearest of the accepted items, or 0 if none is within reach.
    static float nearness(ItemIndex candidate, std::span<const ItemIndex> accepted) {
        float best = 0;
        for (const ItemIndex other : accepted) {
            const qint64 rows = std::abs(qint64(candidate) - qint64(other));
            best = rows > 0 && rows <= reach ? std::max(best, 1 / float(rows)) : best;
        }
        return best;
    }

    const Neighbourhoods& m_peers;
    /// These hold the decided candidates of each query.
    std::vector<std::vector<ItemIndex>> m_accepted;
    std::vector<std::vector<ItemIndex>> m_rejected;
};

/// Returns, for the items of both sets, the logarithm of how much their best matches in the other set resemble them.
std::vector<float> crowdsAcross(const Ranking& ranking, const Scope& scope, std::span<const Pair> pairs,
                                const Progress& progress) {
    std::vector<Pair> all = ranking.neighbours(scope.reversed(), {}, progress);
    all.insert(all.end(), pairs.begin(), pairs.end());
    constexpr float usualLikeness = 0.05F;
    return mapped<std::vector<float>>(
        Neighbourhoods(scope.candidates.size(), all, &Score::text, progress).crowds(usualLikeness), logOfLikeness);
}

class TraceEvidence : public Evidence {
public:
    TraceEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope, std::span<const Pair> pairs,
                  const Progress& progress)
        : m_ranking(std::move(ranking)), m_crowds(crowdsAcross(*m_ranking, scope, pairs, progress)),
          m_peers(scope.candidates.size(),
                  m_ranking->neighbours({.queries = scope.candidateItems(), .candidates = scope.candidates},
                                        searchForNeighbourhoods(), progress),
                  &Score::text, progress) {
        for (const ItemIndex item : m_ranking->items().indices()) {
            m_meanLength += double(lengthOf(item)) / double(m_ranking->items().size());
        }
    }

    double intercept() const override { return -1.8; }

    Clues weights() const override {
        Clues weights;
        weights[Clue::Text] = 3.8F;
        weights[Clue::Crowd] = -4.6F;
        weights[Clue::Peers] = 1.0F;
        weights[Clue::Length] = 0.7F;
        weights[Clue::Meaning] = 1.0F;
        return weights;
    }

    void describe(std::span<const Pair> pairs, std::span<Clues> clues) const override {
        QHash<ItemIndex, double> texts;
        for (const Pair& pair : pairs) {
            texts.insert(pair.to, pair.score.text);
        }
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            const Pair& pair = pairs[at];
            clues[at][Clue::Text] = logOfLikeness(pair.score.text);
            clues[at][Clue::Crowd] = (m_crowds[position(pair.from)] + m_crowds[position(pair.to)]) / 2;
            clues[at][Clue::Peers] = logOfLikeness(likenessToPeers(pair, texts));
            clues[at][Clue::Length] = lengthOf(pair.to) - float(m_meanLength);
        }
    }

    QString reasonOf(Clue clue, const Pair& /*pair*/, float /*value*/, bool raises) const override {
        switch (clue) {
        case Clue::Crowd:
            return raises ? Tr::tr("these two have few other good matches")
                          : Tr::tr("these two have many other good matches");
        case Clue::Peers:
            return raises ? Tr::tr("items like the second also match the first")
                          : Tr::tr("items like the second hardly match the first");
        case Clue::Length:
            return raises ? Tr::tr("the second text is long") : Tr::tr("the second text is short");
        default:
            return {};
        }
    }

    std::unique_ptr<Feedback> startFeedback() const override {
        return std::make_unique<TraceFeedback>(m_crowds.size(), m_peers);
    }

private:
    float lengthOf(ItemIndex item) const { return std::log1p(float(m_ranking->index()[item].terms.size)); }

    /// Returns the query's mean text score with the items that are most like the candidate. `texts` remembers the
    /// query's text scores.
    double likenessToPeers(const Pair& pair, QHash<ItemIndex, double>& texts) const {
        constexpr std::size_t mostPeers = 5;
        const std::span<const ItemIndex> peers = m_peers.of(pair.to);
        double sum = 0;
        double weights = 0;
        for (std::size_t place = 0; place < std::min(peers.size(), mostPeers); ++place) {
            if (peers[place] == pair.from) {
                continue;
            }
            auto text = texts.find(peers[place]);
            if (text == texts.end()) {
                text = texts.insert(peers[place],
                                    textScore(m_ranking->index()[pair.from], m_ranking->index()[peers[place]]));
            }
            sum += m_peers.likenessesOf(pair.to)[place] * *text;
            weights += m_peers.likenessesOf(pair.to)[place];
        }
        return weights > 0 ? sum / weights : pair.score.text / 2;
    }

    std::shared_ptr<const DefaultRanking> m_ranking;
    std::vector<float> m_crowds;
    /// These are the candidates' neighbours among the candidates.
    Neighbourhoods m_peers;
    double m_meanLength = 0;
};

} // namespace

SharedEvidence traceEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope,
                             std::span<const Pair> pairs, const Progress& progress) {
    return std::make_shared<const TraceEvidence>(std::move(ranking), scope, pairs, progress);
}

} // namespace lw::requirements
