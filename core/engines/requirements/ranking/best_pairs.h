#pragma once

#include "core/engines/requirements/ranking/ranking.h"

#include <atomic>

namespace lw::requirements {

/// The `from` of pairs that are found for a typed text. No item has this index.
constexpr auto typedText = ItemIndex(~quint32(0));

/// Keeps, of the candidates that it is offered in any order, those that a Search wants for one query.
class BestPairs {
public:
    /// The search must outlive this.
    BestPairs(ItemIndex query, const Search& search);

    /// A ranking score below this cannot be kept any more. It is above 0.
    double floor() const { return m_floor; }
    void offer(ItemIndex candidate, const Score& score);
    /// By falling score, then by position. Ends the use of this object.
    std::vector<Pair> take();

private:
    ItemIndex m_query;
    const Search* m_search;
    double m_floor;
    /// Once there are `top`, a heap with the worst in front.
    std::vector<Pair> m_pairs;
};

/// The answers to a scope's queries, which threads may hand in in any order.
class Answers {
public:
    explicit Answers(std::size_t queryCount) : m_pairs(queryCount) {}

    /// For the query at this place in the scope. Throws Error once all together pass limits::pairs.
    void set(std::size_t place, std::vector<Pair> pairs);
    /// In the scope's order. Ends the use of this object.
    std::vector<Pair> take();

private:
    std::vector<std::vector<Pair>> m_pairs;
    std::atomic<qint64> m_count = 0;
};

} // namespace lw::requirements
