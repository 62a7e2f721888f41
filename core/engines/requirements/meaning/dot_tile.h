#pragma once

#include <QtGlobal>

#include <array>
#include <span>

namespace lw::requirements {

constexpr std::size_t tileQueries = 16;
constexpr quint32 tileCandidates = 8;

using TileRows = std::array<const float*, tileCandidates>;
using TileProducts = std::array<float, tileCandidates * tileQueries>;

/// Computes the dot product of each row with each of the queries, which are given dimension by dimension. The products
/// come row by row. Each is summed in the order of the dimensions, so every instruction set gives the bits of a plain
/// loop.
void dotTile(std::span<const float> interleavedQueries, const TileRows& rows, TileProducts& products);

} // namespace lw::requirements
