#pragma once

#include "core/engines/rules/sets/set_evaluator.h"

namespace lw::rules {

/// The numbers of an aggregate so far. A sum carries its own rounding error along, so that the order of its terms
/// does not show in it.
class Tally {
public:
    /// An empty value is left out, and an unreadable one spoils the result.
    void add(Value value, Doubt doubt);
    void add(const Tally& other);
    /// Returns none if it is spoilt, and for the least, greatest or mean of nothing.
    std::optional<double> result(Expression::Fold fold) const;

private:
    void addToSum(double number);

    double m_sum = 0;
    double m_error = 0;
    double m_magnitude = 0;
    double m_least = qInf();
    double m_greatest = -qInf();
    quint32 m_count = 0;
    bool m_isSpoilt = false;
};

/// Gives the aggregate of any bucket or window of a search's index, without going through its rows again. Without a
/// window, each bucket is added up once. With one, sums and extremes come from a tree of blocks, and the number of
/// distinct values from two running counts.
class Totals {
public:
    Totals(const SetEvaluator& evaluator, const Search& search, const RowIndex& index);

    std::optional<double> of(quint32 bucket, RowIndex::Range range) const;

private:
    void addUp(const SetEvaluator& evaluator, const RowIndex& index);
    void countDistinct(const SetEvaluator& evaluator, const RowIndex& index);
    Tally tallyOf(RowIndex::Range range) const;

    const Search& m_search;
    Expression::Fold m_fold;
    std::vector<std::optional<double>> m_ofBuckets;
    /// The terms in the order of the index.
    std::vector<double> m_terms;
    std::vector<Doubt> m_doubts;
    std::vector<std::vector<Tally>> m_blocks;
    /// How many of the values before a place had no equal one in the window's length before them, and after them.
    std::vector<quint32> m_firsts;
    std::vector<quint32> m_lasts;
};

} // namespace lw::rules
