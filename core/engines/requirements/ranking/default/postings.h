#pragma once

#include "core/engines/requirements/ranking/default/exact_search.h"
#include "core/engines/requirements/ranking/default/selection.h"

namespace lw::requirements {

/// A candidate that has a term, and roughly the term's weight in it. Searches wait mostly for memory, so it is small.
class Posting {
public:
    static constexpr quint32 slotLimit = 1U << 24U;

    Posting() = default;
    Posting(quint32 slot, quint16 weight) : m_bits(slot << 8U | std::min((weight >> 7U) + 1, 255)) {}

    quint32 slot() const { return m_bits >> 8U; }
    /// From 1 to 255.
    quint32 weight() const { return m_bits & 0xFFU; }

private:
    quint32 m_bits = 0;
};

/// The inverted index of a scope's candidates. A term has one list for each band of weights, so that a search can
/// read the items in which it matters without those in which it merely occurs. Lists are in order of age.
class Postings {
public:
    static constexpr std::size_t bandCount = 3;

    Postings(const TextIndex& index, const Candidates& candidates, const Progress& progress);

    std::size_t listCount() const { return m_lists.size(); }
    /// The lists of a term start at `term * bandCount`.
    std::span<const Posting> operator[](std::size_t list) const { return m_lists[list]; }
    /// A weight that is usual in the band, as a share of a vector's length.
    static float usualWeight(std::size_t band);

private:
    Grouped<Posting> m_lists;
};

/// For one thread: suggests the candidates that are likely to be a query's best, from a fixed number of postings.
class PostingSearch {
public:
    PostingSearch(const SearchTask& task, const Postings& postings);

    /// Appends the slots of about `wanted` candidates, or of fewer if no more were met. The query's own may be one.
    /// No query may be older than the one before.
    void suggest(ItemIndex query, std::size_t budget, std::size_t wanted, std::vector<quint32>& suggested);

private:
    /// A list that could be read, and its claim to the budget.
    struct Source {
        std::span<const Posting> postings;
        quint32 list = 0;
        quint32 queryWeight = 0;
        float claim = 0;
    };
    struct Cell {
        quint32 sum = 0;
        float day = 0;
    };

    std::size_t countBelow(std::size_t list, quint32 slot);
    void findSources(ItemIndex query);
    float postingsPerClaim(std::size_t budget) const;
    void narrowSources(quint32 querySlot, std::size_t budget);
    std::size_t accumulate();
    std::span<const qint32> takeKeys(ItemIndex query, std::size_t metCount);

    SearchTask m_task;
    const Postings& m_postings;
    std::vector<Source> m_sources;
    /// For each list, the last answer of countBelow().
    std::vector<quint32> m_cursors;
    /// One for each slot. Between queries all sums are 0.
    std::vector<Cell> m_cells;
    /// The slots that the query has met, and beside them their keys and days.
    std::vector<quint32> m_met;
    std::vector<qint32> m_keys;
    std::vector<float> m_days;
    Selection m_selection;
};

} // namespace lw::requirements
