#pragma once

#include "core/engines/rules/data/dictionary.h"
#include "core/engines/rules/plan/rule_plan.h"

namespace lw::rules {

constexpr quint32 noCode = Dictionary::noCode;

/// Appends bytes that are equal for equal values. Returns false for a value that equals nothing.
bool appendKey(std::string& bytes, Type type, Value value);

/// Numbers keys that are computed, as a Dictionary does those of a column.
class KeyCoder {
public:
    /// Empty bytes stand for no key.
    void add(std::string_view bytes);
    /// Call it once, after the last add().
    const Dictionary& settle(int threads);
    const Dictionary& dictionary() const { return *m_dictionary; }

private:
    std::string m_bytes;
    std::vector<quint32> m_offsets{0};
    std::unique_ptr<DataColumn> m_column;
    const Dictionary* m_dictionary = nullptr;
};

/// Finds the rows that a way lets through. Rows with equal keys lie together in a bucket, in the order in which they
/// were added. Where the way has limits they are sorted by the value that the upper one bounds, under a tree of the
/// greatest values that the lower one bounds. Where it has a difference, they are sorted by that value.
class RowIndex {
public:
    struct Probe {
        quint32 bucket = noCode;
        double upper = qInf();
        double lower = -qInf();
        std::optional<quint32> avoided;
        /// Where the rows that pass the upper limit end. locate() finds it.
        quint32 end = 0;
    };
    /// Places in rows().
    struct Range {
        quint32 begin = 0;
        quint32 end = 0;
    };

    /// A caller that has codes for the rows already gives a way without keys, and passes the codes as buckets.
    explicit RowIndex(Way way, std::size_t buckets = 1) : m_way(std::move(way)), m_bucketCount(buckets) {}
    Q_DISABLE_COPY_MOVE(RowIndex)

    /// The values are those of the way's terms.
    void add(quint32 row, Arguments values, quint32 bucket = 0);
    /// Does the same for rows of a way without terms. The codes are those of all rows, or else none.
    void add(std::span<const quint32> rows, std::span<const quint32> codes);
    void reserve(std::size_t rows) {
        m_rows.reserve(rows);
        m_buckets.reserve(m_way.keys.empty() ? rows : 0);
    }
    /// Call it once, after the last add().
    void settle(int threads);

    /// Gives a probe, which may have its bucket already, the values of the way's terms.
    void aim(Probe& probe, Arguments values) const;
    /// Makes probes ready for any(). It searches for all of them in step, so that none waits for another's memory.
    void locate(std::span<Probe> probes) const;
    std::size_t bucketCount() const { return m_bucketCount; }
    std::span<const quint32> rows() const { return m_rows; }
    Range rangeOf(quint32 bucket) const {
        return bucket == noCode ? Range() : Range{m_starts[bucket], m_starts[bucket + 1]};
    }

    /// Calls the function with each row of the range that the probe lets through, until it returns true. Returns
    /// whether it did. The range is the probe's bucket, or a part of it.
    template <typename Visit>
    bool any(const Probe& probe, Range range, const Visit& visit) const {
        const auto among = [&](quint32 begin, quint32 end) {
            return std::any_of(m_rows.begin() + begin, m_rows.begin() + end, std::cref(visit));
        };
        if (probe.avoided) {
            const auto [first, last] =
                std::equal_range(m_kinds.begin() + range.begin, m_kinds.begin() + range.end, *probe.avoided);
            return among(range.begin, quint32(first - m_kinds.begin())) ||
                   among(quint32(last - m_kinds.begin()), range.end);
        }
        if (m_way.upper) {
            range.end = probe.end;
        }
        if (!m_way.lower) {
            return among(range.begin, range.end);
        }
        for (quint32 end = range.end; (end = endOfHighs(range.begin, end, probe.lower)) > range.begin; --end) {
            if (visit(m_rows[end - 1])) {
                return true;
            }
        }
        return false;
    }

private:
    bool keyBytes(Arguments values, std::string& bytes) const;
    /// Returns one past the last place in the range whose high value reaches the bound, or else `begin`.
    quint32 endOfHighs(quint32 begin, quint32 end, double lower) const;
    void sortBuckets(std::vector<quint32>& order) const;

    Way m_way;
    std::size_t m_bucketCount;
    KeyCoder m_keys;
    KeyCoder m_differences;
    std::string m_scratch;
    std::vector<quint32> m_buckets;
    std::vector<quint32> m_starts;
    std::vector<quint32> m_rows;
    std::vector<quint32> m_kinds;
    std::vector<double> m_lows;
    /// The greatest high value from the start of each row's bucket up to that row.
    std::vector<double> m_highestSoFar;
    /// The first level has a value for each row, and each further one the greatest of a block below it.
    std::vector<std::vector<double>> m_highs{std::vector<double>()};
};

} // namespace lw::rules
