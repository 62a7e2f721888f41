#include "core/engines/requirements/ranking/default/feature_counter.h"

#include "core/engines/requirements/ranking/default/recipe.h"

#include <array>

namespace lw::requirements {
namespace {

double logCount(quint32 count) {
    return count == 0 ? 0 : 1 + std::log(count);
}

std::array<double, 64> smallLogCounts() noexcept {
    std::array<double, 64> table{};
    for (quint32 count = 0; count < table.size(); ++count) {
        table[count] = logCount(count);
    }
    return table;
}

} // namespace

void Tally::extend(std::size_t featureCount) {
    m_counts.resize(featureCount);
    m_holders.resize(featureCount);
    m_seen.resize(featureCount + 1);
}

void Tally::add(std::span<const quint32> features, TextSpan::Part part) {
    const quint64 one = part == TextSpan::Part::Name ? quint64(1) << 32U : 1;
    std::size_t seenCount = m_seenCount;
    for (const quint32 feature : features) {
        // Without a branch, which would often be mispredicted: a repeat is overwritten by the next feature.
        m_seen[seenCount] = feature;
        seenCount += m_counts[feature] == 0 ? 1 : 0;
        m_counts[feature] += one;
    }
    m_seenCount = seenCount;
}

void Tally::endItem(double nameWeight) {
    // The fixed point leaves room for any count that a text can have.
    constexpr double scale = 256;
    static const auto table = smallLogCounts();
    const auto damped = [](quint32 count) { return count < table.size() ? table[count] : logCount(count); };
    const std::size_t start = m_rows.features.size();
    m_rows.features.insert(m_rows.features.end(), m_seen.begin(), m_seen.begin() + std::ptrdiff_t(m_seenCount));
    m_rows.weights.resize(start + m_seenCount);
    m_rows.ends.push_back(start + m_seenCount);
    for (std::size_t at = 0; at < m_seenCount; ++at) {
        const quint64 counts = std::exchange(m_counts[m_seen[at]], 0);
        ++m_holders[m_seen[at]];
        m_rows.weights[start + at] =
            quint16(scale * (nameWeight * damped(quint32(counts >> 32U)) + damped(quint32(counts))));
    }
    m_seenCount = 0;
}

FeatureRows Tally::takeRows() {
    // A copy has no spare capacity, and the buffers stay for the next rows.
    FeatureRows rows = m_rows;
    m_rows.features.clear();
    m_rows.weights.clear();
    m_rows.ends.clear();
    return rows;
}

FeatureCounter::FeatureCounter(const QVariantMap& settings) : m_pipeline(settings) {}

std::size_t FeatureCounter::count(const Item& item, const Progress& progress) {
    countField(item.name, TextSpan::Part::Name, progress);
    const std::size_t nameTerms = m_termTally.distinctCount();
    countField(item.text, TextSpan::Part::Text, progress);
    m_termTally.endItem(recipe::termNameWeight(m_termTally.distinctCount()));
    m_gramTally.endItem(recipe::gramNameWeight);
    return nameTerms;
}

// Words are taken in runs, a step at a time for the whole run, so that their waits for memory overlap.
void FeatureCounter::countField(QStringView field, TextSpan::Part part, const Progress& progress) {
    WordScanner scanner(field);
    const QChar* firstWord = nullptr;
    for (scanRun(scanner); !m_run.empty(); scanRun(scanner)) {
        progress.checkpoint();
        firstWord = firstWord == nullptr ? m_run.front().text.data() : firstWord;
        for (Word& word : m_run) {
            const quint32 id = m_words.intern(word.text, word.hash);
            if (id == m_spellings.size()) {
                learn(word.text);
            }
            word.spelling = m_spellings[id];
            __builtin_prefetch(&m_features[word.spelling.start]);
        }
        for (const Word& word : m_run) {
            const quint32* features = &m_features[word.spelling.start];
            m_termTally.add({features, word.spelling.termCount}, part);
            if (word.text.data() - firstWord < recipe::gramReach) {
                m_gramTally.add({features + word.spelling.termCount, word.spelling.gramCount}, part);
            }
        }
    }
}

void FeatureCounter::scanRun(WordScanner& scanner) {
    constexpr std::size_t longestRun = 64;
    m_run.clear();
    while (m_run.size() < longestRun) {
        const QStringView text = scanner.next();
        if (text.isEmpty()) {
            break;
        }
        m_run.push_back({.text = text, .hash = StringTable::hashOf(text)});
        m_words.prefetch(m_run.back().hash);
    }
}

void FeatureCounter::learn(QStringView word) {
    const DefaultPipeline::Analysis& analysis = m_pipeline.analyse(word);
    m_padded.resize(0);
    m_padded.append(u' ').append(analysis.folded).append(u' ');
    const qsizetype gramCount = std::max<qsizetype>(m_padded.size() - recipe::gramLength + 1, 1);
    m_spellings.push_back(
        {.start = m_features.size(), .termCount = quint32(analysis.stems.size()), .gramCount = quint32(gramCount)});
    for (const DefaultPipeline::Analysis::Stem& stem : analysis.stems) {
        m_features.push_back(stem.id);
    }
    for (qsizetype at = 0; at < gramCount; ++at) {
        m_features.push_back(m_grams.intern(QStringView(m_padded).mid(at, recipe::gramLength)));
    }
    m_termTally.extend(terms().size());
    m_gramTally.extend(m_grams.size());
}

} // namespace lw::requirements
