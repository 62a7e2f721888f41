#pragma once

#include "core/engines/requirements/item.h"

#include <functional>
#include <span>
#include <vector>

namespace lw::requirements {

/// Picks the highest of many keys by counting them against trial bounds, which, unlike sorting, needs no branches.
class Selection {
public:
    /// The rising places of the `wanted` highest keys, and of up to as many more; valid until the next call.
    /// The keys are the bits of floats between 2^-8 and 2^32, padded with lower ones (see kernels::padded).
    /// Where very many tie, the items at their places decide.
    std::span<const quint32> highest(std::span<const qint32> keys, std::size_t wanted,
                                     const std::function<ItemIndex(quint32 place)>& itemAt);

private:
    std::vector<quint32> m_places;
};

} // namespace lw::requirements
