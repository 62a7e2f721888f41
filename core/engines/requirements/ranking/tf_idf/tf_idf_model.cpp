#include "core/engines/requirements/ranking/tf_idf/tf_idf_model.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/text/string_table.h"

#include <cmath>

namespace lw::requirements {
namespace {

constexpr std::size_t itemsPerTfIdfChunk = 64;

/// What one thread has read, with terms numbered in its own way.
struct TermReader {
    std::unique_ptr<TextPipeline> pipeline = makePipeline("openreq");
    StringTable terms;
    std::vector<quint32> numberInVocabulary;
};

/// Each distinct term, with its count as the weight.
TfIdfModel::Vector tallied(std::vector<quint32> terms) {
    std::ranges::sort(terms);
    TfIdfModel::Vector counts;
    for (const quint32 term : terms) {
        if (counts.empty() || counts.back().term != term) {
            counts.push_back({.term = term});
        }
        ++counts.back().weight;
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

} // namespace

TfIdfModel::TfIdfModel(const ItemSet& items, const Settings& settings, const Progress& progress, const Census* whole)
    : m_settings(settings), m_itemCount(whole ? whole->extent.itemCount : qint64(items.size())),
      m_vectors(items.size()) {
    countTerms(items, progress);
    m_itemsWithTerm.resize(m_vocabulary.size());
    for (const Vector& counts : m_vectors) {
        for (const Entry& entry : counts) {
            ++m_itemsWithTerm[entry.term];
        }
    }
    for (std::size_t term = 0; whole && term < m_vocabulary.size(); ++term) {
        m_itemsWithTerm[term] = quint32(whole->terms.value(m_vocabulary[term]));
    }
    const auto withoutTerms = std::ranges::count_if(m_vectors, &Vector::empty);
    progress.begin(Tr::tr("Weighting terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerTfIdfChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            weighCounts(m_vectors[at]);
        }
    });
    m_emptiedCount = std::ranges::count_if(m_vectors, &Vector::empty) - withoutTerms;
}

void TfIdfModel::countTerms(const ItemSet& items, const Progress& progress) {
    std::vector<TermReader> readers(progress.threads());
    std::vector<std::size_t> readerOf(items.size());
    progress.begin(Tr::tr("Finding terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerTfIdfChunk, progress, [&](const Chunk& chunk) {
        TermReader& reader = readers[chunk.worker];
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const Item& item = items.all()[at];
            std::vector<quint32> terms;
            for (const Term& term :
                 reader.pipeline->terms(item.name, m_settings.compare ? item.text : QString(), progress)) {
                terms.push_back(reader.terms.intern(term.text));
            }
            m_vectors[at] = tallied(std::move(terms));
            readerOf[at] = chunk.worker;
        }
    });

    m_vocabulary = sortedVocabulary(readers, progress);
    for (TermReader& reader : readers) {
        for (quint32 term = 0; term < reader.terms.size(); ++term) {
            progress.checkpoint();
            reader.numberInVocabulary.push_back(*find(reader.terms[term].toString()));
        }
    }
    progress.begin(Tr::tr("Sorting terms"), qint64(items.size()));
    parallelFor(items.size(), itemsPerTfIdfChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            for (Entry& entry : m_vectors[at]) {
                entry.term = readers[readerOf[at]].numberInVocabulary[entry.term];
            }
            std::ranges::sort(m_vectors[at], {}, &Entry::term);
        }
    });
}

void TfIdfModel::weighCounts(Vector& counts) const {
    constexpr qint64 largeModel = 100;
    constexpr double smoothing = 0.1;
    const bool large = m_itemCount >= largeModel;
    for (Entry& entry : counts) {
        const double holders = entry.term < m_itemsWithTerm.size() ? m_itemsWithTerm[entry.term] : 0;
        const double idf = std::log(std::max(1.0, double(m_itemCount) / (holders + 1)));
        entry.weight *= idf + (m_settings.smoothing && !large ? smoothing : 0);
    }
    if (large) {
        std::erase_if(counts, [&](const Entry& entry) { return entry.weight < m_settings.cutOff; });
    }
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
    Vector vector = tallied(std::move(numbers));
    weighCounts(vector);
    return vector;
}

std::vector<Term> TfIdfModel::termsOf(const Item& item) const {
    return makePipeline("openreq")->terms(item.name, m_settings.compare ? item.text : QString(), Progress(1));
}

} // namespace lw::requirements
