#include "core/engines/requirements/meaning/dot_tile.h"

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/requirements/meaning/dot_tile.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::requirements::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The sums have names of their own, because some instruction sets allow no array of vectors.
void dotTileKernel(std::span<const float> interleavedQueries, const TileRows& rows, TileProducts& products) {
    const hn::CappedTag<float, tileQueries> tag;
    const std::size_t dimensions = interleavedQueries.size() / tileQueries;
    const auto [row0, row1, row2, row3, row4, row5, row6, row7] = rows;
    for (std::size_t lane = 0; lane < tileQueries; lane += hn::Lanes(tag)) {
        auto sum0 = hn::Zero(tag);
        auto sum1 = sum0;
        auto sum2 = sum0;
        auto sum3 = sum0;
        auto sum4 = sum0;
        auto sum5 = sum0;
        auto sum6 = sum0;
        auto sum7 = sum0;
        for (std::size_t at = 0; at < dimensions; ++at) {
            const auto queries = hn::LoadU(tag, &interleavedQueries[at * tileQueries + lane]);
            sum0 = hn::Add(sum0, hn::Mul(queries, hn::Set(tag, row0[at])));
            sum1 = hn::Add(sum1, hn::Mul(queries, hn::Set(tag, row1[at])));
            sum2 = hn::Add(sum2, hn::Mul(queries, hn::Set(tag, row2[at])));
            sum3 = hn::Add(sum3, hn::Mul(queries, hn::Set(tag, row3[at])));
            sum4 = hn::Add(sum4, hn::Mul(queries, hn::Set(tag, row4[at])));
            sum5 = hn::Add(sum5, hn::Mul(queries, hn::Set(tag, row5[at])));
            sum6 = hn::Add(sum6, hn::Mul(queries, hn::Set(tag, row6[at])));
            sum7 = hn::Add(sum7, hn::Mul(queries, hn::Set(tag, row7[at])));
        }
        hn::StoreU(sum0, tag, &products[lane]);
        hn::StoreU(sum1, tag, &products[tileQueries + lane]);
        hn::StoreU(sum2, tag, &products[2 * tileQueries + lane]);
        hn::StoreU(sum3, tag, &products[3 * tileQueries + lane]);
        hn::StoreU(sum4, tag, &products[4 * tileQueries + lane]);
        hn::StoreU(sum5, tag, &products[5 * tileQueries + lane]);
        hn::StoreU(sum6, tag, &products[6 * tileQueries + lane]);
        hn::StoreU(sum7, tag, &products[7 * tileQueries + lane]);
    }
}

} // namespace lw::requirements::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw::requirements {

HWY_EXPORT(dotTileKernel);

void dotTile(std::span<const float> interleavedQueries, const TileRows& rows, TileProducts& products) {
    HWY_DYNAMIC_DISPATCH(dotTileKernel)(interleavedQueries, rows, products);
}

} // namespace lw::requirements
#endif
