#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <vector>

namespace lw {

/// Reserves the room and asks for huge pages. In a large array that is filled once and then read in no order, small
/// pages would cost more in faults and address translation than the work itself.
template <typename Element>
void reserveLarge(std::vector<Element>& array, std::size_t count) {
    array.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t(2) << 20;
    char* const begin = reinterpret_cast<char*>(array.data());
    const std::size_t skipped = hugePage - reinterpret_cast<std::uintptr_t>(begin) % hugePage;
    if (const std::size_t bytes = std::size_t(reinterpret_cast<char*>(array.data() + count) - begin);
        bytes >= skipped + hugePage) {
        madvise(begin + skipped, (bytes - skipped) / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace lw
