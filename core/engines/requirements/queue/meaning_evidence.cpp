#include "core/engines/requirements/queue/meaning_evidence.h"

#include "core/base/tr.h"
#include "core/engines/requirements/queue/neighbourhoods.h"

#include <random>

namespace lw::requirements {
namespace {

struct CosineSpread {
    double mean = 0;
    double deviation = 1;
};

/// Each model has its own range of cosines, which this estimates from a fixed sample of the scope's pairs.
CosineSpread spreadOfCosines(const Meanings& meanings, const Scope& scope) {
    constexpr int samples = 20'000;
    const std::vector<ItemIndex> candidates = scope.candidateItems();
    std::mt19937 random(samples);
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const ItemIndex query = scope.queries[random() % scope.queries.size()];
        const ItemIndex candidate = candidates[random() % candidates.size()];
        if (query != candidate && meanings.has(query) && meanings.has(candidate)) {
            const double cosine = meanings.cosine(query, candidate);
            ++count;
            sum += cosine;
            squares += cosine * cosine;
        }
    }
    constexpr double leastVariance = 1e-4;
    const double mean = sum / std::max(count, 1.0);
    return {.mean = mean,
            .deviation = std::sqrt(std::max(squares / std::max(count, 1.0) - mean * mean, leastVariance))};
}

/// Meaning counts for more where even the best matches share few words, as between two languages.
double emphasisFor(const Scope& scope, std::span<const Pair> pairs) {
    constexpr double usualBestText = 0.25;
    constexpr double highest = 4;
    std::vector<double> best(scope.candidates.size());
    for (const Pair& pair : pairs) {
        best[position(pair.from)] = std::max(best[position(pair.from)], pair.score.text);
        best[position(pair.to)] = std::max(best[position(pair.to)], pair.score.text);
    }
    double sum = 0;
    for (const ItemIndex query : scope.queries) {
        sum += best[position(query)];
    }
    const double mean = std::max(sum / double(scope.queries.size()), usualBestText / highest);
    return std::clamp(std::pow(usualBestText / mean, 2), 1.0, highest);
}

/// The clue is the pair's cosine less that of its items' ten nearest neighbours, in standard deviations.
class MeaningEvidence : public Evidence {
public:
    MeaningEvidence(SharedEvidence ofWords, MeaningSearch search, const Scope& scope, std::span<const Pair> pairs,
                    const Progress& progress)
        : m_ofWords(std::move(ofWords)), m_meanings(std::move(search.meanings)) {
        Scope rest = scopeOfTheRest(scope, pairs);
        if (search.isTrace) {
            rest.candidates = scope.reversed().candidates;
        }
        std::ranges::copy(m_meanings->neighbours(rest, Search().top, progress), std::back_inserter(search.nearest));
        const CosineSpread spread = spreadOfCosines(*m_meanings, scope);
        m_crowds = Neighbourhoods(scope.candidates.size(), search.nearest, &Score::ranking, progress)
                       .crowds(float(spread.mean));
        m_scale = emphasisFor(scope, pairs) / spread.deviation;
    }

    double intercept() const override { return m_ofWords->intercept(); }
    Clues weights() const override { return m_ofWords->weights(); }
    std::unique_ptr<Feedback> startFeedback() const override { return m_ofWords->startFeedback(); }

    void describe(std::span<const Pair> pairs, std::span<Clues> clues) const override {
        m_ofWords->describe(pairs, clues);
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            const Pair& pair = pairs[at];
            const double crowd = (m_crowds[position(pair.from)] + m_crowds[position(pair.to)]) / 2;
            clues[at][Clue::Meaning] = float((m_meanings->cosine(pair.from, pair.to) - crowd) * m_scale);
        }
    }

    QString reasonOf(Clue clue, const Pair& pair, float value, bool raises) const override {
        if (clue != Clue::Meaning) {
            return m_ofWords->reasonOf(clue, pair, value, raises);
        }
        return raises ? Tr::tr("they are close in meaning") : Tr::tr("other pairs are closer in meaning");
    }

private:
    SharedEvidence m_ofWords;
    SharedMeanings m_meanings;
    std::vector<float> m_crowds;
    double m_scale = 1;
};

} // namespace

SharedEvidence withMeaning(SharedEvidence ofWords, MeaningSearch search, const Scope& scope,
                           std::span<const Pair> pairs, const Progress& progress) {
    return std::make_shared<const MeaningEvidence>(std::move(ofWords), std::move(search), scope, pairs, progress);
}

} // namespace lw::requirements
