#include "core/engines/rules/sets/row_index.h"

#include "core/base/mapped.h"

#include <cmath>
#include <numeric>

namespace lw::rules {
namespace {

constexpr quint32 fanOutBits = 3;
constexpr quint32 fanOut = 1 << fanOutBits;

/// Returns the bound, moved outwards by far more than rounding can move a difference. A NaN that is admitted bounds
/// nothing, and any other stays NaN.
double boundOf(const Way::Limit& limit, double other, double outwards) {
    if (std::isnan(other)) {
        return limit.admitsNaN ? outwards * qInf() : other;
    }
    const double bound =
        other + limit.offset + outwards * (1e-13 * std::abs(other) + 1e-9 * std::abs(limit.offset) + 1e-9);
    // The difference of two infinities is NaN, which a negated test lets through.
    return std::isnan(bound) ? -outwards * 1e300 : bound;
}

} // namespace

bool appendKey(std::string& bytes, Type type, Value value) {
    const auto append = [&](auto plain) { bytes.append(reinterpret_cast<const char*>(&plain), sizeof plain); };
    if (type == textType) {
        append(quint32(value.text().size()));
        bytes.append(value.text());
        return !value.isMissing();
    }
    // Adding zero turns -0 into 0, which it equals.
    const double number = type == numberType ? value.number() + 0.0 : double(value.truth());
    append(number);
    return !std::isnan(number);
}

void KeyCoder::add(std::string_view bytes) {
    m_offsets.push_back(quint32(m_bytes.append(bytes).append(1, '\0').size()));
}

const Dictionary& KeyCoder::settle(int threads) {
    m_bytes.append(Cells::padding, '\0');
    const Cells cells{m_offsets.size() - 1, m_bytes.data(), m_offsets.data(), m_offsets.data() + 1, 1};
    m_column = std::make_unique<DataColumn>(ColumnCells{cells}, threads);
    m_dictionary = &m_column->dictionary(KeyType::Text);
    return *m_dictionary;
}

bool RowIndex::keyBytes(Arguments values, std::string& bytes) const {
    bytes.clear();
    for (std::size_t at = 0; at < m_way.keys.size(); ++at) {
        if (!appendKey(bytes, m_way.keys[at].own->type, values[at])) {
            return false;
        }
    }
    return true;
}

void RowIndex::add(quint32 row, Arguments values, quint32 bucket) {
    std::size_t next = m_way.keys.size();
    const auto valueFor = [&](const std::optional<Way::Limit>& limit, double loosest) {
        const double value = limit ? values[next++].number() : loosest;
        return std::isnan(value) && limit->admitsNaN ? loosest : value;
    };
    const double low = valueFor(m_way.upper, -qInf());
    const double high = valueFor(m_way.lower, qInf());
    if (bucket == noCode || std::isnan(low) || std::isnan(high) || !keyBytes(values, m_scratch)) {
        return;
    }
    m_rows.push_back(row);
    m_way.keys.empty() ? m_buckets.push_back(bucket) : m_keys.add(m_scratch);
    if (m_way.upper) {
        m_lows.push_back(low);
    }
    if (m_way.lower) {
        m_highs[0].push_back(high);
    }
    if (m_way.differs) {
        m_scratch.clear();
        m_differences.add(appendKey(m_scratch, m_way.differs->own->type, values[next]) ? m_scratch
                                                                                       : std::string_view());
    }
}

void RowIndex::add(std::span<const quint32> rows, std::span<const quint32> codes) {
    std::size_t count = m_rows.size();
    m_rows.resize(count + rows.size());
    m_buckets.resize(m_rows.size());
    for (const quint32 row : rows) {
        m_rows[count] = row;
        m_buckets[count] = codes.empty() ? 0 : codes[row];
        count += m_buckets[count] != noCode ? 1 : 0;
    }
    m_rows.resize(count);
    m_buckets.resize(count);
}

void RowIndex::settle(int threads) {
    std::span<const quint32> buckets = m_buckets;
    if (!m_way.keys.empty()) {
        buckets = m_keys.settle(threads).codes();
        m_bucketCount = m_keys.dictionary().size();
    }
    if (m_way.differs) {
        const std::span<const quint32> kinds = m_differences.settle(threads).codes();
        m_kinds.assign(kinds.begin(), kinds.end());
    }
    // Counted two places up, so that each bucket's cursor ends as the start of the next.
    m_starts.assign(m_bucketCount + 2, 0);
    for (const quint32 bucket : buckets) {
        ++m_starts[bucket + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::vector<quint32> order(m_rows.size());
    const bool hasOnlyRows = !m_way.upper && !m_way.lower && !m_way.differs;
    for (quint32 at = 0; at < order.size(); ++at) {
        order[m_starts[buckets[at] + 1]++] = hasOnlyRows ? m_rows[at] : at;
    }
    m_buckets = std::vector<quint32>();
    if (hasOnlyRows) {
        m_rows = std::move(order);
        return;
    }
    sortBuckets(order);

    const auto reorder = [&]<typename Element>(std::vector<Element>& values) {
        if (!values.empty()) {
            values = mapped<std::vector<Element>>(order, [&](quint32 at) { return values[at]; });
        }
    };
    reorder(m_rows);
    reorder(m_kinds);
    reorder(m_lows);
    reorder(m_highs[0]);
    m_highestSoFar = m_highs[0];
    for (std::size_t bucket = 0; bucket < m_bucketCount && m_way.lower; ++bucket) {
        const auto begin = m_highestSoFar.begin() + m_starts[bucket];
        std::partial_sum(begin, m_highestSoFar.begin() + m_starts[bucket + 1], begin,
                         [](double left, double right) { return std::max(left, right); });
    }
    while (m_highs.back().size() >= fanOut) {
        std::vector<double> level(m_highs.back().size() / fanOut);
        for (std::size_t at = 0; at < level.size(); ++at) {
            level[at] = std::ranges::max(std::span(m_highs.back()).subspan(at * fanOut, fanOut));
        }
        m_highs.push_back(std::move(level));
    }
}

void RowIndex::sortBuckets(std::vector<quint32>& order) const {
    const auto sortBy = [&](const auto& values) {
        for (std::size_t bucket = 0; bucket < m_bucketCount && !values.empty(); ++bucket) {
            std::sort(order.begin() + m_starts[bucket], order.begin() + m_starts[bucket + 1],
                      [&](quint32 left, quint32 right) {
                          return values[left] != values[right] ? values[left] < values[right] : left < right;
                      });
        }
    };
    sortBy(m_kinds);
    sortBy(m_way.upper ? m_lows : m_highs[0]);
}

void RowIndex::aim(Probe& probe, Arguments values) const {
    std::string bytes;
    if (!m_way.keys.empty()) {
        probe.bucket = keyBytes(values, bytes) ? m_keys.dictionary().find(bytes) : noCode;
    }
    std::size_t next = m_way.keys.size();
    if (m_way.upper) {
        probe.upper = boundOf(*m_way.upper, values[next++].number(), 1);
    }
    if (m_way.lower) {
        probe.lower = boundOf(*m_way.lower, values[next++].number(), -1);
    }
    if (std::isnan(probe.upper) || std::isnan(probe.lower)) {
        probe.bucket = noCode;
    }
    if (m_way.differs) {
        bytes.clear();
        const bool isThere = appendKey(bytes, m_way.differs->own->type, values[next]);
        const quint32 kind = isThere ? m_differences.dictionary().find(bytes) : noCode;
        probe.avoided = kind != noCode || (!isThere && m_way.missingAreAlike) ? std::optional(kind) : std::nullopt;
    }
}

void RowIndex::locate(std::span<Probe> probes) const {
    constexpr std::size_t inStep = 16;
    for (std::size_t first = 0; first < probes.size() && !m_lows.empty(); first += inStep) {
        const std::span<Probe> some = probes.subspan(first, std::min(inStep, probes.size() - first));
        std::array<quint32, inStep> counts{};
        for (std::size_t at = 0; at < some.size(); ++at) {
            const Range range = rangeOf(some[at].bucket);
            some[at].end = range.begin;
            counts[at] = range.end - range.begin;
        }
        for (quint32 most = std::ranges::max(counts); most > 0; most /= 2) {
            for (std::size_t at = 0; at < some.size(); ++at) {
                // Without a branch on the data, which the processor could not foresee.
                const quint32 half = counts[at] / 2;
                const double low = m_lows[std::min<std::size_t>(some[at].end + half, m_lows.size() - 1)];
                some[at].end += (counts[at] - half) * quint32(low <= some[at].upper);
                counts[at] = half;
            }
        }
    }
}

quint32 RowIndex::endOfHighs(quint32 begin, quint32 end, double lower) const {
    if (end == begin || m_highestSoFar[end - 1] < lower) {
        return begin;
    }
    while (end > begin && m_highs[0][end - 1] < lower) {
        // Steps over the largest block that ends here and has nothing high enough.
        quint32 bits = 0;
        for (std::size_t level = 1; level < m_highs.size() && std::countr_zero(end) >= int(bits + fanOutBits) &&
                                    m_highs[level][(end >> (bits + fanOutBits)) - 1] < lower;
             ++level) {
            bits += fanOutBits;
        }
        end -= quint32(1) << bits;
    }
    return std::max(begin, end);
}

} // namespace lw::rules
