#pragma once

#include <QList>

#include <algorithm>
#include <functional>

/// Whole lists made from ranges, until every compiler that we support has std::ranges::to.
namespace lw {

/// What the function, or the member, gives for each element of the range, in a QList or in the container named.
template <typename Container = void, typename Range, typename Function>
auto mapped(const Range& range, const Function& function) {
    using Value = std::remove_cvref_t<decltype(std::invoke(function, *std::begin(range)))>;
    std::conditional_t<std::is_void_v<Container>, QList<Value>, Container> values;
    if constexpr (requires { values.reserve(std::size(range)); }) {
        values.reserve(std::size(range));
    }
    for (const auto& element : range) {
        if constexpr (requires(Value value) { values.push_back(std::move(value)); }) {
            values.push_back(std::invoke(function, element));
        } else {
            values.insert(std::invoke(function, element));
        }
    }
    return values;
}

/// The elements that pass the test.
template <typename Container, typename Range, typename Test>
Container filtered(const Range& range, const Test& passes) {
    Container values;
    std::ranges::copy_if(range, std::back_inserter(values), passes);
    return values;
}

} // namespace lw
