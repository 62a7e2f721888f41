#include "core/engines/requirements/ranking/default/text_index.h"

#include "core/base/large_array.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace lw::requirements {
namespace {

constexpr std::size_t itemsPerBatch = 128;
constexpr quint32 unknownFeature = ~quint32(0);

/// What each feature of one FeatureCounter is in the vocabulary.
struct Translation {
    quint32 feature = unknownFeature;
    float idf = 0;
};
using Translations = std::vector<Translation>;

/// The counts of a run of items, and where their vectors are to stand in the index.
struct Batch {
    std::size_t worker = 0;
    FeatureRows terms;
    FeatureRows grams;
    std::size_t start = 0;
};

/// One thread's features of one kind.
struct CountedFeatures {
    const StringTable* features = nullptr;
    const std::vector<quint32>* holders = nullptr;
};

/// Fills the vocabulary with all the threads' features, and gives each thread's translations.
std::vector<Translations> unite(std::span<const CountedFeatures> counted, qint64 itemCount, const Holders* inWhole,
                                double idfPower, Vocabulary& vocabulary, const Progress& progress) {
    std::vector<Translations> translations(counted.size());
    std::vector<quint32> holders;
    for (std::size_t worker = 0; worker < counted.size(); ++worker) {
        for (quint32 own = 0; own < counted[worker].features->size(); ++own) {
            progress.checkpoint();
            const quint32 feature = vocabulary.features.intern((*counted[worker].features)[own]);
            holders.resize(vocabulary.features.size());
            holders[feature] += (*counted[worker].holders)[own];
            translations[worker].push_back({.feature = feature});
        }
    }

    const auto idfOf = [&](qint64 count) {
        return float(std::pow(1 + std::log(double(1 + itemCount) / double(1 + count)), idfPower));
    };
    // Most features are rare.
    std::array<float, 256> idfOfRare{};
    for (qint64 count = 0; count <= itemCount && count < std::ssize(idfOfRare); ++count) {
        idfOfRare[count] = idfOf(count);
    }
    vocabulary.unknownIdf = idfOfRare[0];
    for (quint32 feature = 0; feature < holders.size(); ++feature) {
        const qint64 count = inWhole ? inWhole->value(vocabulary.features[feature].toString()) : holders[feature];
        vocabulary.idf.push_back(count < std::ssize(idfOfRare) ? idfOfRare[count] : idfOf(count));
    }
    for (Translations& ofWorker : translations) {
        for (Translation& translation : ofWorker) {
            translation.idf = vocabulary.idf[translation.feature];
        }
    }
    return translations;
}

/// Moves the heaviest features to the front, keeping their order; of equal ones, the earliest.
void keepHeaviest(std::span<quint32> features, std::vector<float>& weights) {
    std::vector<float> sorted = weights;
    const auto last = sorted.begin() + recipe::mostFeatures - 1;
    std::ranges::nth_element(sorted, last, std::greater());
    auto placesForLightest = std::count(sorted.begin(), last + 1, *last);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < features.size(); ++at) {
        if (weights[at] > *last || (weights[at] == *last && placesForLightest-- > 0)) {
            features[kept] = features[at];
            weights[kept++] = weights[at];
        }
    }
    weights.resize(kept);
}

/// Turns a row of counts into its vector, in place.
SparseVector weighRow(FeatureRows& rows, std::size_t row, const Translations& translations,
                      std::vector<float>& scratch) {
    const std::size_t start = row == 0 ? 0 : rows.ends[row - 1];
    const std::span features = std::span(rows.features).subspan(start, rows.ends[row] - start);
    quint16* weights = rows.weights.data() + start;
    scratch.resize(features.size());
    for (std::size_t at = 0; at < features.size(); ++at) {
        const Translation translation = translations[features[at]];
        features[at] = translation.feature;
        scratch[at] = float(weights[at]) * translation.idf;
    }
    if (features.size() > recipe::mostFeatures) {
        keepHeaviest(features, scratch);
    }

    // Summed as whole numbers, so that the order of the words does not matter.
    quint64 squares = 1;
    for (const float weight : scratch) {
        squares += quint64(qint64(weight * weight));
    }
    const auto scale = float(SparseVector::unitLength / std::sqrt(double(squares)));
    SparseVector vector{.features = features.data(), .weights = weights};
    for (std::size_t at = 0; at < scratch.size(); ++at) {
        const quint32 weight = quint32(scratch[at] * scale) + 1;
        vector.squaredLength += weight * weight;
        features[vector.size] = features[at];
        weights[vector.size] = quint16(weight);
        vector.size += features[at] == unknownFeature ? 0 : 1;
    }
    return vector;
}

SparseVector weighOutsideRow(FeatureRows& rows, const StringTable& own, const Vocabulary& vocabulary) {
    Translations translations(own.size(), {.idf = vocabulary.unknownIdf});
    for (quint32 at = 0; at < own.size(); ++at) {
        if (const auto feature = vocabulary.features.find(own[at])) {
            translations[at] = {.feature = *feature, .idf = vocabulary.idf[*feature]};
        }
    }
    std::vector<float> scratch;
    return weighRow(rows, 0, translations, scratch);
}

} // namespace

double textScore(const TextVectors& first, const TextVectors& second) {
    return textScore(dotProduct(first.terms, second.terms), dotProduct(first.grams, second.grams), first, second);
}

OutsideText::OutsideText(const QString& text, const QVariantMap& settings, const Vocabulary& terms,
                         const Vocabulary& grams) {
    FeatureCounter counter(settings);
    counter.count({.text = text}, Progress(1));
    m_termRows = counter.termTally().takeRows();
    m_gramRows = counter.gramTally().takeRows();
    m_vectors = {.terms = weighOutsideRow(m_termRows, counter.terms(), terms),
                 .grams = weighOutsideRow(m_gramRows, counter.grams(), grams)};
}

TextIndex::TextIndex(const ItemSet& items, const QVariantMap& settings, const Progress& progress, const Census* whole)
    : m_vectors(items.size()), m_nameTermCounts(items.size()) {
    std::vector<Batch> batches((items.size() + itemsPerBatch - 1) / itemsPerBatch);
    std::vector<std::unique_ptr<FeatureCounter>> counters;
    std::vector<CountedFeatures> countedTerms;
    std::vector<CountedFeatures> countedGrams;
    for (int worker = 0; worker < progress.threads(); ++worker) {
        FeatureCounter& counter = *counters.emplace_back(std::make_unique<FeatureCounter>(settings));
        countedTerms.push_back({&counter.terms(), &counter.termTally().holders()});
        countedGrams.push_back({&counter.grams(), &counter.gramTally().holders()});
    }

    progress.begin(Tr::tr("Finding terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerBatch, progress, [&](const Chunk& chunk) {
        FeatureCounter& counter = *counters[chunk.worker];
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            m_nameTermCounts[at] = quint8(std::min(counter.count(items.all()[at], progress), recipe::mostNameTerms));
        }
        batches[chunk.begin / itemsPerBatch] = {chunk.worker, counter.termTally().takeRows(),
                                                counter.gramTally().takeRows()};
    });

    progress.begin(Tr::tr("Weighting terms"), qint64(items.size()));
    const qint64 itemCount = whole ? whole->extent.itemCount : qint64(items.size());
    const auto termTranslations =
        unite(countedTerms, itemCount, whole ? &whole->terms : nullptr, recipe::termIdfPower, m_terms, progress);
    const auto gramTranslations =
        unite(countedGrams, itemCount, whole ? &whole->grams : nullptr, recipe::gramIdfPower, m_grams, progress);
    std::size_t total = 0;
    for (Batch& batch : batches) {
        batch.start = std::exchange(total, total + batch.terms.features.size() + batch.grams.features.size());
    }
    reserveLarge(m_features, total);
    reserveLarge(m_weights, total);
    m_features.resize(total);
    m_weights.resize(total);
    parallelFor(items.size(), itemsPerBatch, progress, [&](const Chunk& chunk) {
        Batch batch = std::move(batches[chunk.begin / itemsPerBatch]);
        std::vector<float> scratch;
        const auto stored = [&](SparseVector vector) {
            const std::size_t start = std::exchange(batch.start, batch.start + vector.size);
            std::copy_n(std::exchange(vector.features, m_features.data() + start), vector.size,
                        m_features.data() + start);
            std::copy_n(std::exchange(vector.weights, m_weights.data() + start), vector.size, m_weights.data() + start);
            return vector;
        };
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            m_vectors[at].terms =
                stored(weighRow(batch.terms, at - chunk.begin, termTranslations[batch.worker], scratch));
        }
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            m_vectors[at].grams =
                stored(weighRow(batch.grams, at - chunk.begin, gramTranslations[batch.worker], scratch));
        }
    });
}

} // namespace lw::requirements
