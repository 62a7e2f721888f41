#pragma once

#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// A score for every pair of a row's node and a column's node.
class ScoreMatrix {
public:
    /// So many floats are worked on at once. Rows and columns are padded with zeros to a multiple of it.
    static constexpr std::size_t lanes = 16;

    ScoreMatrix(std::size_t rows, std::size_t columns);

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }
    std::size_t stride() const { return m_stride; }
    float* operator[](std::size_t row) { return m_scores.data() + row * m_stride; }
    const float* operator[](std::size_t row) const { return m_scores.data() + row * m_stride; }
    /// The row's highest positive scores, best first.
    std::vector<Candidate> best(std::size_t row, std::size_t count) const;

private:
    std::size_t m_rows;
    std::size_t m_columns;
    std::size_t m_stride;
    std::vector<float> m_scores;
};

/// For each node, the nodes whose scores flow to it, and a factor on their sum.
struct Inflow {
    Grouped<NodeIndex> sources;
    std::vector<float> factors;
};

/// Sets to[i][j] to the sum, over the flows, of both factors times from[k][l] for all sources k of i and l of j. A
/// flow's original side is for the rows. Returns the largest difference between the two matrices, apart from the `held`
/// cells: where held[i] is not none, to[i][held[i]] is set to 1.
float spread(const ScoreMatrix& from, std::span<const BySide<Inflow>> flows, std::span<const NodeIndex> held,
             ScoreMatrix& to, const Progress& progress);

/// Sixteen floats that the compiler keeps in vector registers.
struct Lanes {
    using Quad = float __attribute__((vector_size(16), aligned(4), may_alias));
    Quad a{};
    Quad b{};
    Quad c{};
    Quad d{};

    static Lanes at(const float* floats) {
        const auto* quads = reinterpret_cast<const Quad*>(floats);
        return {quads[0], quads[1], quads[2], quads[3]};
    }
    void storeAt(float* floats) const {
        auto* quads = reinterpret_cast<Quad*>(floats);
        quads[0] = a;
        quads[1] = b;
        quads[2] = c;
        quads[3] = d;
    }
    Lanes operator+(const Lanes& other) const { return {a + other.a, b + other.b, c + other.c, d + other.d}; }
    Lanes operator*(const Lanes& other) const { return {a * other.a, b * other.b, c * other.c, d * other.d}; }
    Lanes operator*(float factor) const { return {a * factor, b * factor, c * factor, d * factor}; }
    float sum() const {
        const Quad all = a + b + c + d;
        return all[0] + all[1] + all[2] + all[3];
    }
};

} // namespace lw::graphs
