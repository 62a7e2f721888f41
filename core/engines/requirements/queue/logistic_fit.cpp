#include "core/engines/requirements/queue/logistic_fit.h"

#include "core/base/grouped.h"
#include "core/base/mapped.h"

// Most features are words that few examples have, so the weights take Newton steps one at a time, and each step reads
// only the examples that have its feature.

namespace lw::requirements {
namespace {

struct Occurrence {
    quint32 example = 0;
    float value = 0;
};

/// Moves the weight towards its best value while the others stay, and returns the size of the step.
double improveWeight(double& weight, const Belief& belief, std::span<const Occurrence> occurrences,
                     std::span<const Example> examples, std::vector<double>& logOdds) {
    double curvature = 1 / (belief.spread * belief.spread);
    double slope = (belief.weight - weight) * curvature;
    for (const auto& [example, value] : occurrences) {
        const double chance = logistic(logOdds[example]);
        slope += value * (double(examples[example].isAccepted) - chance);
        curvature += double(value) * value * chance * (1 - chance);
    }
    // Where the chances are near 0 or 1, a full step would overshoot.
    constexpr double longestStep = 0.5;
    const double step = std::clamp(slope / curvature, -longestStep, longestStep);
    weight += step;
    for (const auto& [example, value] : occurrences) {
        logOdds[example] += step * value;
    }
    return std::abs(step);
}

} // namespace

std::vector<double> fitLogistic(std::span<const Example> examples, std::span<const Belief> beliefs,
                                const Progress& progress) {
    auto weights = mapped<std::vector<double>>(beliefs, &Belief::weight);
    auto logOdds = mapped<std::vector<double>>(examples, &Example::offset);
    std::vector<quint32> inOrderOfUse;
    std::vector<bool> isUsed(beliefs.size());
    for (std::size_t example = 0; example < examples.size(); ++example) {
        for (const auto& [number, value] : examples[example].features) {
            logOdds[example] += weights[number] * value;
            if (!isUsed[number]) {
                isUsed[number] = true;
                inOrderOfUse.push_back(number);
            }
        }
    }
    const Grouped<Occurrence> occurrences(beliefs.size(), [&](const auto& add) {
        for (quint32 example = 0; example < examples.size(); ++example) {
            for (const auto& [number, value] : examples[example].features) {
                add(number, {example, value});
            }
        }
    });

    constexpr int mostRounds = 60;
    constexpr double settled = 1e-3;
    for (int round = 0; round < mostRounds; ++round) {
        progress.checkpoint();
        double longest = 0;
        for (const quint32 number : inOrderOfUse) {
            longest = std::max(longest,
                               improveWeight(weights[number], beliefs[number], occurrences[number], examples, logOdds));
        }
        if (longest < settled) {
            break;
        }
    }
    return weights;
}

} // namespace lw::requirements
