#pragma once

#include "core/base/progress.h"

#include <cmath>
#include <span>
#include <vector>

namespace lw::requirements {

/// Says what is believed of a weight before any decision: a normal distribution with this mean and standard deviation.
struct Belief {
    double weight = 0;
    double spread = 1;
};

/// Holds one feature of a pair by its number.
struct NumberedFeature {
    quint32 number = 0;
    float value = 0;
};

/// Holds a pair with a verdict. The logarithm of its odds is the offset plus the weighted sum of its features.
struct Example {
    bool isAccepted = false;
    double offset = 0;
    std::vector<NumberedFeature> features;
};

inline double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Returns the most probable weights, given the beliefs and the examples. The features' numbers are places among the
/// beliefs. The result does not depend on how the features are numbered.
std::vector<double> fitLogistic(std::span<const Example> examples, std::span<const Belief> beliefs,
                                const Progress& progress);

} // namespace lw::requirements
