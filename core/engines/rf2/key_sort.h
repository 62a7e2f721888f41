#pragma once

#include "core/base/large_array.h"
#include "core/base/progress.h"
#include "core/engines/rf2/row.h"

#include <algorithm>
#include <span>

namespace lw::rf2 {

struct KeyedRow {
    quint64 key = 0;
    RowIndex row = 0;

    bool operator==(const KeyedRow&) const = default;
};

/// A stable sort by key in linear time, which can be cancelled between its passes.
void sortByKey(std::vector<KeyedRow>& rows, const Progress& progress);

/// The numbers below `count`, with the key that the function gives each, in the order of those keys.
template <typename KeyOf>
std::vector<KeyedRow> sortedByKey(std::size_t count, const Progress& progress, const KeyOf& keyOf) {
    std::vector<KeyedRow> rows;
    reserveLarge(rows, count);
    for (RowIndex at = 0; at < count; ++at) {
        rows.push_back({.key = quint64(keyOf(at)), .row = at});
    }
    sortByKey(rows, progress);
    return rows;
}

/// Calls the function with each run of equal keys.
template <typename Visit>
void forEachRun(std::vector<KeyedRow>& rows, const Progress& progress, const Visit& visit) {
    std::size_t runs = 0;
    for (auto begin = rows.begin(); begin != rows.end();) {
        const auto end = std::find_if(begin, rows.end(), [&](const KeyedRow& row) { return row.key != begin->key; });
        visit(std::span<KeyedRow>(begin, end));
        begin = end;
        if (++runs % 65536 == 0) {
            progress.checkpoint();
        }
    }
}

} // namespace lw::rf2
