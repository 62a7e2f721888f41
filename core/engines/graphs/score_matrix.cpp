// spread() is the product A S B of a dense matrix between two sparse ones. It takes sixteen rows at a time: their sums
// over A are turned so that each column's sixteen values lie together, and the sums over B are then vector additions
// too. Nothing larger than those sixteen rows is written twice.

#include "core/engines/graphs/score_matrix.h"

#include "core/base/parallel.h"

namespace lw::graphs {
namespace {

constexpr std::size_t band = ScoreMatrix::lanes;
using Quad = Lanes::Quad;

std::size_t padded(std::size_t count) {
    return (count + band - 1) / band * band;
}

/// Copies a square of 16 by 16 floats, exchanging rows and columns.
void turnTile(const float* from, std::size_t fromStride, float* to, std::size_t toStride) {
    for (std::size_t row = 0; row < band; row += 4) {
        for (std::size_t column = 0; column < band; column += 4) {
            const auto in = [&](std::size_t step) {
                return *reinterpret_cast<const Quad*>(from + (row + step) * fromStride + column);
            };
            const auto out = [&](std::size_t step, Quad quad) {
                *reinterpret_cast<Quad*>(to + (column + step) * toStride + row) = quad;
            };
            const Quad low01 = __builtin_shufflevector(in(0), in(1), 0, 4, 1, 5);
            const Quad high01 = __builtin_shufflevector(in(0), in(1), 2, 6, 3, 7);
            const Quad low23 = __builtin_shufflevector(in(2), in(3), 0, 4, 1, 5);
            const Quad high23 = __builtin_shufflevector(in(2), in(3), 2, 6, 3, 7);
            out(0, __builtin_shufflevector(low01, low23, 0, 1, 4, 5));
            out(1, __builtin_shufflevector(low01, low23, 2, 3, 6, 7));
            out(2, __builtin_shufflevector(high01, high23, 0, 1, 4, 5));
            out(3, __builtin_shufflevector(high01, high23, 2, 3, 6, 7));
        }
    }
}

struct BandScratch {
    std::vector<float> rows;
    std::vector<float> turned;
    std::vector<float> totals;
    float largestChange = 0;
};

void sumRows(const ScoreMatrix& from, const Inflow& flow, std::size_t firstRow, BandScratch& scratch) {
    const std::size_t stride = from.stride();
    for (std::size_t row = firstRow; row < std::min(firstRow + band, from.rows()); ++row) {
        const std::span<const NodeIndex> sources = flow.sources[row];
        float* const sums = scratch.rows.data() + (row - firstRow) * stride;
        const float factor = flow.factors[row];
        const float* const scores = from[0];
        for (std::size_t column = 0; column < stride; column += band) {
            Lanes sum;
            for (const NodeIndex source : sources) {
                sum = sum + Lanes::at(scores + source * stride + column);
            }
            (sum * factor).storeAt(sums + column);
        }
    }
    for (std::size_t column = 0; column < stride; column += band) {
        turnTile(&scratch.rows[column], stride, &scratch.turned[column * band], band);
    }
}

void sumColumns(const Inflow& flow, bool isFirst, BandScratch& scratch) {
    const float* const turned = scratch.turned.data();
    float* total = scratch.totals.data();
    for (std::size_t column = 0; column < flow.factors.size(); ++column, total += band) {
        Lanes sum;
        for (const NodeIndex source : flow.sources[column]) {
            sum = sum + Lanes::at(turned + source * band);
        }
        (sum * flow.factors[column] + (isFirst ? Lanes() : Lanes::at(total))).storeAt(total);
    }
}

float largestDifference(const float* one, const float* other, std::size_t count) {
    const auto larger = [](Quad first, Quad second) -> Quad { return first > second ? first : second; };
    Quad most{};
    for (std::size_t at = 0; at < count; at += band) {
        const Lanes gap = Lanes::at(one + at) + Lanes::at(other + at) * -1.0F;
        const Lanes squares = gap * gap;
        most = larger(most, larger(larger(squares.a, squares.b), larger(squares.c, squares.d)));
    }
    return std::sqrt(std::max({most[0], most[1], most[2], most[3]}));
}

} // namespace

ScoreMatrix::ScoreMatrix(std::size_t rows, std::size_t columns)
    : m_rows(rows), m_columns(columns), m_stride(padded(columns)), m_scores(padded(rows) * m_stride) {}

std::vector<Candidate> ScoreMatrix::best(std::size_t row, std::size_t count) const {
    std::vector<Candidate> found;
    float least = 0;
    const float* const scores = (*this)[row];
    for (NodeIndex column = 0; column < m_columns; ++column) {
        if (scores[column] > least) {
            found.push_back({column, scores[column]});
            if (found.size() > 3 * count) {
                keepBest(found, count);
                least = found.back().score;
            }
        }
    }
    keepBest(found, count);
    return found;
}

float spread(const ScoreMatrix& from, std::span<const BySide<Inflow>> flows, std::span<const NodeIndex> held,
             ScoreMatrix& to, const Progress& progress) {
    const std::size_t stride = from.stride();
    const std::vector<float> zeros(band * stride);
    std::vector<BandScratch> scratches(std::size_t(progress.threads()), {zeros, zeros, zeros});
    parallelFor(from.rows(), band, progress, [&](const Chunk& chunk) {
        BandScratch& scratch = scratches[chunk.worker];
        for (const BySide<Inflow>& flow : flows) {
            sumRows(from, flow.original, chunk.begin, scratch);
            sumColumns(flow.perturbed, &flow == flows.data(), scratch);
        }
        for (std::size_t column = 0; column < stride; column += band) {
            turnTile(&scratch.totals[column * band], band, to[chunk.begin] + column, stride);
        }
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            if (held[row] != none) {
                to[row][held[row]] = 1;
            }
            scratch.largestChange = std::max(scratch.largestChange, largestDifference(from[row], to[row], stride));
        }
    });
    return std::ranges::max_element(scratches, {}, &BandScratch::largestChange)->largestChange;
}

} // namespace lw::graphs
