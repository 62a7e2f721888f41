#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/requirements/queue/copy_groups.h"
#include "core/engines/requirements/queue/evidence.h"
#include "core/engines/requirements/queue/neighbourhoods.h"
#include "core/engines/requirements/ranking/default/kernels.h"

namespace lw::requirements {
namespace {

/// Says how far apart two items were created, in the unit that suits the distance.
QString timeApartInWords(double days) {
    constexpr double daysPerYear = 365.25;
    constexpr double daysPerMonth = daysPerYear / 12;
    if (days < 1) {
        return Tr::tr("they were created less than a day apart");
    }
    if (days < 2 * daysPerMonth) {
        return Tr::plural("they were created %Ln {day|days} apart", qRound64(days));
    }
    if (days < 2 * daysPerYear) {
        return Tr::plural("they were created %Ln {month|months} apart", qRound64(days / daysPerMonth));
    }
    return Tr::plural("they were created %Ln {year|years} apart", qRound64(days / daysPerYear));
}

/// Counts the verdicts on a pair's two items, and tells which terms their names have.
class DuplicateFeedback : public Feedback {
public:
    explicit DuplicateFeedback(const DefaultRanking& ranking)
        : m_index(ranking.index()), m_counts(ranking.items().size()) {}

    std::vector<Belief> beliefs() const override {
        std::vector<Belief> all(firstTerm, {.spread = 0.7});
        all.resize(firstTerm + 2 * m_index.terms().features.size(), {.spread = 0.3});
        return all;
    }

    void take(const Pair& pair, bool isAccepted) override {
        ++m_counts[position(pair.from)].at(isAccepted ? accepts : rejects);
        ++m_counts[position(pair.to)].at(isAccepted ? accepts : rejects);
    }

    void describe(const Pair& pair, std::vector<NumberedFeature>& features) const override {
        for (const quint32 verdict : {accepts, rejects}) {
            if (const quint32 count = m_counts[position(pair.from)][verdict] + m_counts[position(pair.to)][verdict]) {
                features.push_back({verdict, std::log1p(float(count))});
            }
        }
        // Each term has a feature for being in only one of the names, and the next for being in both.
        const std::span<const quint32> first = m_index.nameTerms(pair.from);
        const std::span<const quint32> second = m_index.nameTerms(pair.to);
        for (const quint32 term : first) {
            features.push_back({firstTerm + 2 * term + quint32(std::ranges::count(second, term)), 1});
        }
        for (const quint32 term : second) {
            if (std::ranges::count(first, term) == 0) {
                features.push_back({firstTerm + 2 * term, 1});
            }
        }
    }

    QString reasonOf(quint32 feature, bool raises) const override {
        if (feature < firstTerm) {
            return Tr::tr("these items are in other pairs that you have decided");
        }
        return raises ? Tr::tr("you have tended to accept pairs with such titles")
                      : Tr::tr("you have tended to reject pairs with such titles");
    }

private:
    static constexpr quint32 accepts = 0;
    static constexpr quint32 rejects = 1;
    static constexpr quint32 firstTerm = 2;

    const TextIndex& m_index;
    std::vector<std::array<quint32, 2>> m_counts;
};

/// Returns the neighbourhoods of all items in the pairs. Those that were not queries are searched for here.
Neighbourhoods neighbourhoodsOfAll(const DefaultRanking& ranking, const Scope& scope, std::span<const Pair> pairs,
                                   const Progress& progress) {
    const std::size_t itemCount = ranking.items().size();
    const Scope rest = scopeOfTheRest(scope, pairs);
    if (rest.queries.empty()) {
        return {itemCount, pairs, &Score::ranking, progress};
    }
    std::vector<Pair> all = ranking.neighbours(rest, searchForNeighbourhoods(), progress);
    all.insert(all.end(), pairs.begin(), pairs.end());
    return {itemCount, all, &Score::ranking, progress};
}

class DuplicateEvidence : public Evidence {
public:
    DuplicateEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope, std::span<const Pair> pairs,
                      const Progress& progress)
        : m_ranking(std::move(ranking)), m_neighbours(neighbourhoodsOfAll(*m_ranking, scope, pairs, progress)),
          m_crowds(mapped<std::vector<float>>(m_neighbours.crowds(usualLikeness), logOfLikeness)) {
        for (std::size_t place = 0; place < Neighbourhoods::depth; ++place) {
            m_logRanks.at(place) = std::log(float(place + 1));
        }
        m_logRanks.back() = std::log(1.5F * Neighbourhoods::depth);
        // A few lone copies are worth seeing first. Hundreds of them are a tracker's habit.
        constexpr float fewLonePairs = 10;
        const auto lone = std::ranges::count_if(m_ranking->items().indices(), [this](ItemIndex item) {
            const auto best = m_neighbours.likenessesOf(item);
            return !best.empty() && best.front() >= CopyGroups::likeness && hasOneCopyAtMost(item);
        });
        m_rarityOfCopies = fewLonePairs / std::max(float(lone) / 2, fewLonePairs);
    }

    double intercept() const override { return -5.9; }

    Clues weights() const override {
        Clues weights;
        weights[Clue::Text] = 2.7F;
        weights[Clue::Crowd] = -2.9F;
        weights[Clue::Rank] = -0.6F;
        weights[Clue::Cover] = 2.6F;
        weights[Clue::Days] = -0.5F;
        weights[Clue::Apart] = -0.9F;
        weights[Clue::Burst] = -1.6F;
        weights[Clue::Copy] = -0.8F;
        weights[Clue::Lone] = 3.5F;
        weights[Clue::Meaning] = 0.5F;
        return weights;
    }

    void describe(std::span<const Pair> pairs, std::span<Clues> clues) const override {
        const Context& context = m_ranking->context();
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            // Most of the time goes into waiting for the other item's terms.
            constexpr std::size_t ahead = 4;
            __builtin_prefetch(&m_ranking->index()[pairs[std::min(at + 2 * ahead, pairs.size() - 1)].to]);
            prefetch(m_ranking->index()[pairs[std::min(at + ahead, pairs.size() - 1)].to].terms);
            const auto& [from, to, score] = pairs[at];
            Clues& own = clues[at];
            own[Clue::Text] = logOfLikeness(score.text);
            own[Clue::Crowd] = (m_crowds[position(from)] + m_crowds[position(to)]) / 2;
            own[Clue::Rank] =
                (m_logRanks[m_neighbours.placeOf(from, to)] + m_logRanks[m_neighbours.placeOf(to, from)]) / 2;
            own[Clue::Cover] = coverOf(pairs[at]);
            own[Clue::Apart] = context.isApart(from, to) ? 1 : 0;
            own[Clue::Copy] = std::clamp((float(score.text) - 0.7F) / 0.2F, 0.0F, 1.0F);
            const float closeness = std::clamp((float(score.text) - 0.8F) / 0.1F, 0.0F, 1.0F);
            own[Clue::Lone] =
                closeness > 0 && hasOneCopyAtMost(from) && hasOneCopyAtMost(to) ? closeness * m_rarityOfCopies : 0;
            if (context.spanInDays() > 0) {
                constexpr float hoursPerDay = 24;
                const auto days = float(context.daysApart(from, to));
                own[Clue::Days] = std::log(1 + days / float(recipe::timeScaleDays));
                own[Clue::Burst] = days < 1 && context.knowsHours() ? std::exp(-days * hoursPerDay) : 0;
            } else {
                own[Clue::Days] = usualDays;
            }
        }
    }

    QString reasonOf(Clue clue, const Pair& pair, float value, bool raises) const override {
        const Context& context = m_ranking->context();
        switch (clue) {
        case Clue::Crowd:
            return raises ? Tr::tr("few other items resemble these two")
                          : Tr::tr("many other items are worded like these");
        case Clue::Rank:
            return raises ? Tr::tr("each is among the other's closest matches") : Tr::tr("they have closer matches");
        case Clue::Cover:
            if (raises != (value > usualCover)) {
                return {};
            }
            return raises ? Tr::tr("the words of one title recur in the other item")
                          : Tr::tr("few words of either title recur in the other item");
        case Clue::Days:
            return std::min(context.candidateDay(pair.from), context.candidateDay(pair.to)) < 0
                       ? Tr::tr("a creation date is missing")
                       : timeApartInWords(context.daysApart(pair.from, pair.to));
        case Clue::Apart:
            return raises ? Tr::tr("they share a component") : Tr::tr("they share no component");
        case Clue::Burst:
            return raises ? QString() : Tr::tr("they may be two tasks of one plan");
        case Clue::Lone:
            return raises ? Tr::tr("they are the only two with this wording") : QString();
        case Clue::Copy:
            return raises || m_rarityOfCopies == 1 ? QString() : Tr::tr("such close copies are often recurring work");
        default:
            return {};
        }
    }

    std::unique_ptr<Feedback> startFeedback() const override { return std::make_unique<DuplicateFeedback>(*m_ranking); }

private:
    // These stand in for what a set does not have, so that its scores are on the same scale as those of other sets.
    static constexpr float usualLikeness = 0.1F;
    static constexpr float usualCover = 0.5F;
    static constexpr float usualDays = 1.5F;

    bool hasOneCopyAtMost(ItemIndex item) const {
        const auto best = m_neighbours.likenessesOf(item);
        return best.size() < 2 || best[1] < CopyGroups::likeness;
    }

    /// Returns the larger share of either name's terms that the other item has, weighted by their rarity. Without
    /// names, it is guessed from the wording.
    float coverOf(const Pair& pair) const {
        const auto [first, second] = std::pair(pair.from, pair.to);
        const TextIndex& index = m_ranking->index();
        const auto shareIn = [&](std::span<const quint32> name, const SparseVector& other) {
            float found = 0;
            float all = 0;
            for (quint32 bits = kernels::featuresIn(other, name); const quint32 term : name) {
                all += index.terms().idf[term];
                found += float(bits & 1U) * index.terms().idf[term];
                bits >>= 1U;
            }
            return name.empty() ? 0 : found / all;
        };
        if (index.nameTerms(first).empty() && index.nameTerms(second).empty()) {
            return std::min(1.0F, usualCover / 2 + float(pair.score.text));
        }
        return std::max(shareIn(index.nameTerms(first), index[second].terms),
                        shareIn(index.nameTerms(second), index[first].terms));
    }

    std::shared_ptr<const DefaultRanking> m_ranking;
    Neighbourhoods m_neighbours;
    std::vector<float> m_crowds;
    float m_rarityOfCopies = 1;
    std::array<float, Neighbourhoods::depth + 1> m_logRanks{};
};

} // namespace

SharedEvidence duplicateEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope,
                                 std::span<const Pair> pairs, const Progress& progress) {
    return std::make_shared<const DuplicateEvidence>(std::move(ranking), scope, pairs, progress);
}

} // namespace lw::requirements
