#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace lw::rules {

/// Returns the decimal of at most 14 digits that a result misses only by the rounding of binary arithmetic, or else the
/// result itself. So 0.1 + 0.2 equals 0.3, as it does on an invoice. The magnitude is that of the largest number that
/// took part. Times, and other numbers from 10^12 on, stay as they are.
inline double asDecimal(double result, double magnitude) {
    static constexpr auto scales = [] {
        std::array<double, 23> powers{1};
        for (std::size_t at = 1; at < powers.size(); ++at) {
            powers[at] = 10 * powers[at - 1];
        }
        return powers;
    }();
    if (!(magnitude < 1e12)) {
        return result;
    }
    const int bits = int(std::bit_cast<quint64>(magnitude) >> 52 & 0x7FF) - 1022;
    // The fraction is the logarithm of 2.
    const int digits = (bits * 1233 >> 12) + 1;
    const double scale = scales[std::size_t(std::min(14 - digits, int(scales.size()) - 1))];
    // A double of this size has no fraction.
    constexpr double whole = 0x1.8p52;
    const double decimal = ((result * scale + whole) - whole) / scale;
    return std::abs(decimal - result) <= 3 * std::numeric_limits<double>::epsilon() * magnitude ? decimal : result;
}

/// Does the same for a sum or a difference of the two numbers.
inline double asDecimal(double result, double first, double second) {
    return asDecimal(result, std::max(std::abs(first), std::abs(second)));
}

/// Does the same for a product or a quotient.
inline double asDecimal(double result) {
    return asDecimal(result, std::abs(result));
}

} // namespace lw::rules
