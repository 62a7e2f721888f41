#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cmath>

/// The constants of the default method. docs/ranking.md has the formulas.
namespace lw::requirements::recipe {

/// How many times a term of the name outweighs one of the text. It grows as the length of the text's vector does, so
/// that a long text does not drown its name.
inline double termNameWeight(std::size_t distinctTerms) {
    return std::clamp(std::sqrt(double(distinctTerms)) / 2, 2.0, 10.0);
}
constexpr double termIdfPower = 0.7;

constexpr qsizetype gramLength = 4;
constexpr double gramNameWeight = 2;
constexpr double gramIdfPower = 1;
/// Grams come from the words that start within so many characters of a field's first word.
constexpr qsizetype gramReach = 500;

/// Of the text score; the grams have the rest.
constexpr double termShare = 0.6;
/// A vector keeps so many of its heaviest features, which bounds what one huge text can cost.
constexpr std::size_t mostFeatures = 8192;

constexpr std::size_t mostNameTerms = 32;

constexpr double timeScaleDays = 10;
constexpr double timePower = -0.15;
constexpr double unsharedComponentFactor = 1 / 1.15;

/// Between these text scores, time and component lose their say.
constexpr double nearlyIdenticalFrom = 0.8;
constexpr double nearlyIdentical = 0.9;

} // namespace lw::requirements::recipe
