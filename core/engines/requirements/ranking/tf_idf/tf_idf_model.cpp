#include "core/engines/requirements/ranking/tf_idf/tf_idf_model.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/text/string_table.h"

#include <cmath>

namespace lw::requirements {
namespace {

constexpr std::size_t itemsPerTfIdfChunk = 64;
/// From so many items on, weights are cut off, and no longer smoothed.
constexpr qint64 largeModel = 100;

/// What one thread has read, with terms numbered in its own way.
struct TermReader {
    std::unique_ptr<TextPipeline> pipeline = makePipeline("openreq");
    StringTable terms;
    std::vector<quint32> numberInVocabulary;
};

TfIdfModel::Counts tallied(std::vector<quint32> terms) {
    std::ranges::sort(terms);
    TfIdfModel::Counts counts;
    for (const quint32 term : terms) {
        if (counts.empty() || counts.back().term != term) {
            counts.push_back({.term = term});
        }
        ++counts.back().uses;
    }
    counts.shrink_to_fit();
    return counts;
}

std::vector<QString> sortedVocabulary(const std::vector<TermReader>& readers, const Progress& progress) {
    std::vector<QString> vocabulary;
    for (const TermReader& reader : readers) {
        for (quint32 term = 0; term < reader.terms.size(); ++term) {
            vocabulary.push_back(reader.terms[term].toString());
        }
    }
    std::ranges::sort(vocabulary, [&](const QString& left, const QString& right) {
        progress.checkpoint();
        return left < right;
    });
    vocabulary.erase(std::unique(vocabulary.begin(), vocabulary.end()), vocabulary.end());
    return vocabulary;
}

void renumber(TfIdfModel::Counts& counts, const std::vector<quint32>& numbers) {
    for (TfIdfModel::Count& count : counts) {
        count.term = numbers[count.term];
    }
    if (!std::ranges::is_sorted(counts, {}, &TfIdfModel::Count::term)) {
        std::ranges::sort(counts, {}, &TfIdfModel::Count::term);
    }
}

/// Adds the kept ones of the earlier terms to the vocabulary, and returns their new numbers. Both lists are sorted.
std::vector<quint32> mergeTerms(std::vector<QString>& vocabulary, std::span<const QString> earlier,
                                const std::vector<bool>& isKept) {
    std::vector<QString> merged;
    std::vector<quint32> numbers(earlier.size());
    auto next = vocabulary.begin();
    for (std::size_t term = 0; term < earlier.size(); ++term) {
        if (!isKept[term]) {
            continue;
        }
        for (; next != vocabulary.end() && *next <= earlier[term]; ++next) {
            if (*next != earlier[term]) {
                merged.push_back(*next);
            }
        }
        numbers[term] = quint32(merged.size());
        merged.push_back(earlier[term]);
    }
    merged.insert(merged.end(), next, vocabulary.end());
    vocabulary = std::move(merged);
    return numbers;
}

} // namespace

TfIdfModel::TfIdfModel(const ItemSet& items, const Settings& settings, const Progress& progress, const Census* whole)
    : m_settings(settings), m_itemCount(whole ? whole->extent.itemCount : qint64(items.size())),
      m_counts(items.size()) {
    countTerms(items, {}, [](const Item&) { return nullptr; }, progress);
    weighTerms(whole);
}

TfIdfModel::TfIdfModel(const ItemSet& items, const TfIdfModel& earlier, const ItemSet& earlierItems,
                       const Progress& progress)
    : m_settings(earlier.m_settings), m_itemCount(qint64(items.size())), m_counts(items.size()) {
    const auto knownCounts = [&](const Item& item) {
        const auto before = earlierItems.find(item.key);
        const bool isSame =
            before && earlierItems[*before].name == item.name && earlierItems[*before].text == item.text;
        return isSame ? &earlier.m_counts[position(*before)] : nullptr;
    };
    countTerms(items, earlier.m_vocabulary, knownCounts, progress);
    weighTerms(nullptr);
}

void TfIdfModel::countTerms(const ItemSet& items, std::span<const QString> earlierVocabulary,
                            const std::function<const Counts*(const Item&)>& knownCounts, const Progress& progress) {
    std::vector<TermReader> readers(progress.threads());
    std::vector<const TermReader*> readerOf(items.size());
    progress.begin(Tr::tr("Finding terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerTfIdfChunk, progress, [&](const Chunk& chunk) {
        TermReader& reader = readers[chunk.worker];
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const Item& item = items.all()[at];
            if (const Counts* known = knownCounts(item)) {
                m_counts[at] = *known;
                continue;
            }
            std::vector<quint32> terms;
            for (const Term& term :
                 reader.pipeline->terms(item.name, m_settings.compare ? item.text : QString(), progress)) {
                terms.push_back(reader.terms.intern(term.text));
            }
            m_counts[at] = tallied(std::move(terms));
            readerOf[at] = &reader;
        }
    });

    std::vector<bool> isKept(earlierVocabulary.size());
    for (std::size_t at = 0; at < items.size(); ++at) {
        for (std::size_t place = 0; !readerOf[at] && place < m_counts[at].size(); ++place) {
            isKept[m_counts[at][place].term] = true;
        }
    }
    m_vocabulary = sortedVocabulary(readers, progress);
    const std::vector<quint32> numberOfEarlier = mergeTerms(m_vocabulary, earlierVocabulary, isKept);
    for (TermReader& reader : readers) {
        for (quint32 term = 0; term < reader.terms.size(); ++term) {
            progress.checkpoint();
            reader.numberInVocabulary.push_back(*find(reader.terms[term].toString()));
        }
    }
    progress.begin(Tr::tr("Sorting terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerTfIdfChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            renumber(m_counts[at], readerOf[at] ? readerOf[at]->numberInVocabulary : numberOfEarlier);
        }
    });
}

void TfIdfModel::weighTerms(const Census* whole) {
    m_itemsWithTerm.resize(m_vocabulary.size());
    for (const Counts& counts : m_counts) {
        for (const Count& count : counts) {
            ++m_itemsWithTerm[count.term];
        }
    }
    for (std::size_t term = 0; whole && term < m_vocabulary.size(); ++term) {
        m_itemsWithTerm[term] = quint32(whole->terms.value(m_vocabulary[term]));
    }
    m_termWeights =
        mapped<std::vector<double>>(m_itemsWithTerm, [this](quint32 holders) { return weightOfTerm(holders); });
}

double TfIdfModel::weightOfTerm(qint64 holders) const {
    constexpr double smoothing = 0.1;
    const double idf = std::log(std::max(1.0, double(m_itemCount) / double(holders + 1)));
    return idf + (m_settings.smoothing && m_itemCount < largeModel ? smoothing : 0);
}

TfIdfModel::Vector TfIdfModel::weighed(const Counts& counts) const {
    Vector vector;
    vector.reserve(counts.size());
    for (const auto [term, uses] : counts) {
        const double weight = uses * (term < m_termWeights.size() ? m_termWeights[term] : weightOfTerm(0));
        if (m_itemCount < largeModel || weight >= m_settings.cutOff) {
            vector.push_back({.term = term, .weight = weight});
        }
    }
    return vector;
}

qint64 TfIdfModel::emptiedCount() const {
    return std::ranges::count_if(m_counts,
                                 [this](const Counts& counts) { return !counts.empty() && weighed(counts).empty(); });
}

std::optional<quint32> TfIdfModel::find(const QString& term) const {
    const auto match = std::lower_bound(m_vocabulary.begin(), m_vocabulary.end(), term);
    if (match == m_vocabulary.end() || *match != term) {
        return std::nullopt;
    }
    return quint32(match - m_vocabulary.begin());
}

TfIdfModel::Vector TfIdfModel::weigh(std::span<const Term> terms) const {
    StringTable unknown;
    std::vector<quint32> numbers;
    for (const Term& term : terms) {
        const std::optional<quint32> known = find(term.text);
        numbers.push_back(known ? *known : quint32(m_vocabulary.size()) + unknown.intern(term.text));
    }
    return weighed(tallied(std::move(numbers)));
}

std::vector<Term> TfIdfModel::termsOf(const Item& item) const {
    return makePipeline("openreq")->terms(item.name, m_settings.compare ? item.text : QString(), Progress(1));
}

} // namespace lw::requirements
