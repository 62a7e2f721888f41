#include "core/engines/rf2/key_sort.h"

#include <numeric>

namespace lw::rf2 {

// A radix sort from the lowest digit up. Digits in which all keys agree are skipped.
void sortByKey(std::vector<KeyedRow>& rows, const Progress& progress) {
    constexpr int digitBits = 11;
    constexpr quint64 digitMask = (quint64(1) << digitBits) - 1;
    progress.checkpoint();
    if (std::ranges::is_sorted(rows, {}, &KeyedRow::key)) {
        return;
    }
    quint64 varying = 0;
    for (const KeyedRow& row : rows) {
        varying |= row.key ^ rows.front().key;
    }
    std::vector<KeyedRow> spare;
    reserveLarge(spare, rows.size());
    spare.resize(rows.size());
    for (int shift = 0; shift < 64; shift += digitBits) {
        if ((varying >> shift & digitMask) == 0) {
            continue;
        }
        progress.checkpoint();
        std::vector<RowIndex> next(digitMask + 1);
        for (const KeyedRow& row : rows) {
            ++next[row.key >> shift & digitMask];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), RowIndex(0));
        for (const KeyedRow& row : rows) {
            spare[next[row.key >> shift & digitMask]++] = row;
        }
        rows.swap(spare);
    }
}

} // namespace lw::rf2
