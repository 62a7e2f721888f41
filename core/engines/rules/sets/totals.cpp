#include "core/engines/rules/sets/totals.h"

#include "core/engines/rules/language/decimals.h"

#include <cmath>
#include <numeric>

namespace lw::rules {
namespace {

constexpr quint32 blockSize = 8;

/// Calls the function with the values of an expression for each run of the rows.
template <typename Take>
void inFrames(const SetEvaluator& evaluator, const Expression& over, std::span<const quint32> rows, const Take& take) {
    for (std::size_t begin = 0; begin < rows.size(); begin += lanesAtOnce) {
        evaluator.progress().checkpoint();
        const auto part = rows.subspan(begin, std::min(lanesAtOnce, rows.size() - begin));
        Frame frame(over.variable, {part.begin(), part.end()});
        take(evaluator.valuesOf(over[1], frame));
    }
}

} // namespace

void Tally::addToSum(double number) {
    const double sum = m_sum + number;
    const double taken = sum - m_sum;
    m_error += (m_sum - (sum - taken)) + (number - taken);
    m_sum = sum;
}

void Tally::add(Value value, Doubt doubt) {
    if (doubt != noDoubt) {
        m_isSpoilt = m_isSpoilt || doubt % 2 == 1;
        return;
    }
    addToSum(value.number());
    m_least = std::min(m_least, value.number());
    m_greatest = std::max(m_greatest, value.number());
    m_magnitude += std::abs(value.number());
    ++m_count;
}

void Tally::add(const Tally& other) {
    addToSum(other.m_sum);
    m_error += other.m_error;
    m_least = std::min(m_least, other.m_least);
    m_greatest = std::max(m_greatest, other.m_greatest);
    m_magnitude += other.m_magnitude;
    m_count += other.m_count;
    m_isSpoilt = m_isSpoilt || other.m_isSpoilt;
}

std::optional<double> Tally::result(Expression::Fold fold) const {
    using enum Expression::Fold;
    if (m_isSpoilt || (m_count == 0 && fold != Sum)) {
        return std::nullopt;
    }
    if (fold == Min || fold == Max) {
        return fold == Min ? m_least : m_greatest;
    }
    const double sum = std::isfinite(m_sum) ? asDecimal(m_sum + m_error, m_magnitude) : m_sum;
    return fold == Sum ? sum : asDecimal(sum / m_count);
}

Totals::Totals(const SetEvaluator& evaluator, const Search& search, const RowIndex& index)
    : m_search(search), m_fold(search.over->fold()) {
    if (m_fold == Expression::Fold::Distinct) {
        countDistinct(evaluator, index);
    } else if (m_fold != Expression::Fold::Count) {
        addUp(evaluator, index);
    }
}

void Totals::addUp(const SetEvaluator& evaluator, const RowIndex& index) {
    m_terms.reserve(index.rows().size());
    inFrames(evaluator, *m_search.over, index.rows(), [&](const Lanes& terms) {
        std::ranges::transform(terms.values, std::back_inserter(m_terms), &Value::number);
        m_doubts.insert(m_doubts.end(), terms.doubts.begin(), terms.doubts.end());
    });
    if (!m_search.window) {
        m_ofBuckets.reserve(index.bucketCount());
        for (quint32 bucket = 0; bucket < index.bucketCount(); ++bucket) {
            m_ofBuckets.push_back(tallyOf(index.rangeOf(bucket)).result(m_fold));
        }
        m_terms = std::vector<double>();
        return;
    }
    for (std::size_t count = m_terms.size() / blockSize; count > 0; count /= blockSize) {
        std::vector<Tally> level(count);
        for (std::size_t at = 0; at < count * blockSize; ++at) {
            m_blocks.empty() ? level[at / blockSize].add(Value(m_terms[at]), m_doubts[at])
                             : level[at / blockSize].add(m_blocks.back()[at]);
        }
        m_blocks.push_back(std::move(level));
    }
}

/// Two equal values that follow one another in a bucket either fit in one window or lie too far apart to surround
/// one. So a window's distinct values are the firsts before its end, less the lasts before its start.
void Totals::countDistinct(const SetEvaluator& evaluator, const RowIndex& index) {
    const Expression& over = *m_search.over;
    const std::span<const quint32> rows = index.rows();
    const Dictionary* ofColumn = evaluator.dictionaryOf(over[1]);
    KeyCoder coder;
    if (!ofColumn) {
        inFrames(evaluator, over, rows, [&](const Lanes& terms) {
            for (std::size_t lane = 0; lane < terms.values.size(); ++lane) {
                std::string bytes;
                const bool isThere =
                    terms.doubts[lane] == noDoubt && appendKey(bytes, over[1].type, terms.values[lane]);
                coder.add(isThere ? bytes : std::string_view());
            }
        });
    }
    const Dictionary& dictionary = ofColumn ? *ofColumn : coder.settle(evaluator.progress().threads());
    const std::span<const double> times = evaluator.rowsOf(over.variable).times();
    m_firsts.resize(rows.size() + 1);
    m_lasts.resize(rows.size() + 1);
    std::vector<quint32> latest(dictionary.size(), noCode);
    for (quint32 bucket = 0; bucket < index.bucketCount(); ++bucket) {
        const RowIndex::Range range = index.rangeOf(bucket);
        for (quint32 at = range.begin; at < range.end; ++at) {
            const quint32 code = dictionary.codes()[ofColumn ? rows[at] : at];
            if (code == noCode) {
                continue;
            }
            const quint32 before = std::exchange(latest[code], at);
            const bool repeats =
                before != noCode && before >= range.begin &&
                (!m_search.window || times[rows[at]] <= times[rows[before]] + m_search.window->constant.number());
            m_lasts[at + 1] = 1;
            (repeats ? m_lasts[before + 1] : m_firsts[at + 1]) = repeats ? 0 : 1;
        }
    }
    std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
    std::partial_sum(m_lasts.begin(), m_lasts.end(), m_lasts.begin());
}

Tally Totals::tallyOf(RowIndex::Range range) const {
    Tally tally;
    for (std::size_t level = 0; range.begin < range.end; ++level) {
        const auto add = [&](quint32 at) {
            level == 0 ? tally.add(Value(m_terms[at]), m_doubts[at]) : tally.add(m_blocks[level - 1][at]);
        };
        while (range.begin < range.end && (range.begin % blockSize != 0 || level == m_blocks.size())) {
            add(range.begin++);
        }
        while (range.begin < range.end && range.end % blockSize != 0) {
            add(--range.end);
        }
        range = {range.begin / blockSize, range.end / blockSize};
    }
    return tally;
}

std::optional<double> Totals::of(quint32 bucket, RowIndex::Range range) const {
    if (m_fold == Expression::Fold::Count) {
        return range.end - range.begin;
    }
    if (m_fold == Expression::Fold::Distinct) {
        return range.begin == range.end ? 0 : m_firsts[range.end] - m_lasts[range.begin];
    }
    return m_search.window || bucket == noCode ? tallyOf(range).result(m_fold) : m_ofBuckets[bucket];
}

} // namespace lw::rules
