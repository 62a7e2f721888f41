#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace lw {

/// Values in numbered groups, all in one array.
template <typename Value>
class Grouped {
public:
    Grouped() = default;

    /// Calls `fill(add)` twice, to count and to store. Both times it must make the same calls `add(group, value)`.
    /// A group keeps its values in the order of those calls.
    template <typename Fill>
    Grouped(std::size_t groupCount, const Fill& fill) : m_starts(groupCount + 2) {
        // Counted two places up, so that each group's cursor ends as the start of the next.
        fill([&](std::size_t group, const Value&) { ++m_starts[group + 2]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_values.resize(m_starts.back());
        fill([&](std::size_t group, const Value& value) { m_values[m_starts[group + 1]++] = value; });
    }

    std::size_t size() const { return m_starts.size() - 2; }
    std::span<const Value> operator[](std::size_t group) const {
        return {m_values.data() + m_starts[group], m_starts[group + 1] - m_starts[group]};
    }

private:
    std::vector<std::size_t> m_starts{0, 0};
    std::vector<Value> m_values;
};

} // namespace lw
