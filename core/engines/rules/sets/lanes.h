#pragma once

#include "core/engines/rules/language/expression.h"

/// Rules over data are worked out for many bindings at a time. Each binding is a lane.
namespace lw::rules {

/// So many lanes fit the processor's nearest caches, and are enough to make up for choosing each operation.
constexpr std::size_t lanesAtOnce = 1024;

/// Says why a value is not known. Of two doubts the greater counts, which is that of the innermost variable.
using Doubt = quint8;

constexpr Doubt noDoubt = 0;
/// No record is to blame, as when a window is still open.
constexpr Doubt stillOpen = 1;

constexpr Doubt emptyIn(int variable) {
    return Doubt(2 * variable + 2);
}

constexpr Doubt unreadableIn(int variable) {
    return Doubt(2 * variable + 3);
}

/// Blames the innermost of the variables for an empty value.
constexpr Doubt emptyInAny(VariableSet variables) {
    return variables == 0 ? stillOpen : emptyIn(int(std::bit_width(variables)) - 1);
}

/// An expression's value in each lane. A value that is in doubt means nothing.
struct Lanes {
    explicit Lanes(std::size_t count = 0, Value value = {}, Doubt doubt = noDoubt)
        : values(count, value), doubts(count, doubt) {}

    bool is(std::size_t lane, bool truth) const { return doubts[lane] == noDoubt && values[lane].truth() == truth; }
    bool hasDoubts() const {
        // All are equal to the first exactly if each is equal to the next.
        return !doubts.empty() &&
               (doubts[0] != noDoubt || !std::equal(doubts.begin() + 1, doubts.end(), doubts.begin()));
    }
    void set(std::size_t lane, Value value, Doubt doubt = noDoubt) {
        values[lane] = value;
        doubts[lane] = doubt;
    }

    std::vector<Value> values;
    std::vector<Doubt> doubts;
};

/// The row that each variable stands for in each lane. It keeps the texts and records that are made for its lanes.
struct Frame {
    /// One lane, in which no variable is bound.
    Frame() = default;
    Frame(int variable, std::vector<quint32> bound) : size(bound.size()) { bind(variable, std::move(bound)); }
    /// The given lanes of another frame, with only the variables that are wanted.
    Frame(const Frame& outer, std::span<const quint32> lanes, VariableSet wanted = ~VariableSet(0))
        : size(lanes.size()), rows(outer.rows.size()) {
        for (std::size_t variable = 0; variable < rows.size(); ++variable) {
            if (const auto& from = outer.rows[variable]; (wanted & only(int(variable))) != 0 && !from.empty()) {
                rows[variable].resize(size);
                std::ranges::transform(lanes, rows[variable].begin(), [&](quint32 lane) { return from[lane]; });
            }
        }
    }

    void bind(int variable, std::vector<quint32> bound) {
        rows.resize(std::max(rows.size(), std::size_t(variable) + 1));
        rows[std::size_t(variable)] = std::move(bound);
    }
    std::span<const quint32> rowsOf(int variable) const { return rows[std::size_t(variable)]; }

    std::size_t size = 1;
    std::vector<std::vector<quint32>> rows;
    Arena arena;
    Records records;
};

/// Returns the lanes below the count that pass the test.
template <typename Test>
std::vector<quint32> lanesWhere(std::size_t count, const Test& passes) {
    std::vector<quint32> lanes(count);
    std::size_t found = 0;
    for (quint32 lane = 0; lane < count; ++lane) {
        lanes[found] = lane;
        found += passes(lane) ? 1 : 0;
    }
    lanes.resize(found);
    return lanes;
}

} // namespace lw::rules
