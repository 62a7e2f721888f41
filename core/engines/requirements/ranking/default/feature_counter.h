#pragma once

#include "core/engines/requirements/item.h"
#include "core/engines/requirements/text/default_pipeline.h"
#include "core/engines/requirements/text/words.h"

#include <span>

namespace lw::requirements {

/// The features of several texts, end to end, each with a weight.
struct FeatureRows {
    std::vector<quint32> features;
    std::vector<quint16> weights;
    std::vector<std::size_t> ends;
};

/// Counts one kind of feature in one item after another.
class Tally {
public:
    /// Makes room for features numbered below the count.
    void extend(std::size_t featureCount);
    void add(std::span<const quint32> features, TextSpan::Part part);
    /// The features added since the last endItem().
    std::size_t distinctCount() const { return m_seenCount; }
    /// Appends a row of the features added since the last call, in order of first sight, weighed by the logarithms of
    /// their counts. An occurrence in the name weighs `nameWeight` times one in the text.
    void endItem(double nameWeight);
    /// The rows since the last call.
    FeatureRows takeRows();
    /// For each feature, how many of the items had it.
    const std::vector<quint32>& holders() const { return m_holders; }

private:
    /// For each feature, the count in the name above 32 bits of the count in the text.
    std::vector<quint64> m_counts;
    std::vector<quint32> m_holders;
    std::vector<quint32> m_seen;
    std::size_t m_seenCount = 0;
    FeatureRows m_rows;
};

/// Counts the terms and the character 4-grams of items. It takes each distinct spelling apart only once, and numbers
/// features in its own order, so each thread has its own.
class FeatureCounter {
public:
    explicit FeatureCounter(const QVariantMap& settings);

    /// Adds a row to both tallies. Returns the number of distinct terms in the name, with which the row of terms
    /// begins.
    std::size_t count(const Item& item, const Progress& progress);

    Tally& termTally() { return m_termTally; }
    Tally& gramTally() { return m_gramTally; }
    const StringTable& terms() const { return m_pipeline.stems(); }
    const StringTable& grams() const { return m_grams; }

private:
    /// A spelling's run in m_features: its terms, then its grams.
    struct Spelling {
        std::size_t start = 0;
        quint32 termCount = 0;
        quint32 gramCount = 0;
    };

    struct Word {
        QStringView text;
        quint32 hash = 0;
        Spelling spelling;
    };

    void scanRun(WordScanner& scanner);
    void countField(QStringView field, TextSpan::Part part, const Progress& progress);
    void learn(QStringView word);

    DefaultPipeline m_pipeline;
    StringTable m_words;
    StringTable m_grams;
    std::vector<Spelling> m_spellings;
    std::vector<quint32> m_features;
    std::vector<Word> m_run;
    QString m_padded;
    Tally m_termTally;
    Tally m_gramTally;
};

} // namespace lw::requirements
