#include "core/engines/requirements/ranking/default/selection.h"

#include "core/engines/requirements/ranking/default/kernels.h"

#include <bit>

namespace lw::requirements {
namespace {

/// A bound that `wanted` keys pass, or a few more; many more only if they tie.
qint32 boundFor(std::span<const qint32> keys, std::size_t wanted) {
    auto low = std::bit_cast<qint32>(0x1p-8F);
    auto high = std::bit_cast<qint32>(0x1p32F);
    while (high - low > 1) {
        const qint32 middle = low + (high - low) / 2;
        const std::size_t count = kernels::countAbove(keys, middle);
        (count >= wanted ? low : high) = middle;
        if (count >= wanted && count <= wanted + wanted / 4) {
            break;
        }
    }
    return low;
}

} // namespace

std::span<const quint32> Selection::highest(std::span<const qint32> keys, std::size_t wanted,
                                            const std::function<ItemIndex(quint32 place)>& itemAt) {
    m_places.resize(std::max(m_places.size(), keys.size()));
    std::span places(m_places.data(), kernels::placesAbove(keys, boundFor(keys, wanted), m_places.data()));
    if (places.size() > 2 * wanted) {
        std::ranges::nth_element(places, places.begin() + std::ptrdiff_t(wanted), {},
                                 [&](quint32 place) { return std::pair(-keys[place], itemAt(place)); });
        places = places.first(wanted);
        std::ranges::sort(places);
    }
    return places;
}

} // namespace lw::requirements
