#pragma once

#include "core/engines/requirements/queue/logistic_fit.h"
#include "core/engines/requirements/ranking/default/default_ranking.h"

#include <array>

/// The evidence on which the queue's model scores a pair. docs/ranking.md has the features and their weights.
namespace lw::requirements {

/// These are the features that need no decision. Each kind of evidence has its own, and leaves the others at 0.
enum class Clue : quint8 { Text, Crowd, Rank, Cover, Days, Apart, Burst, Copy, Lone, Peers, Length, Meaning };
constexpr std::size_t clueCount = std::size_t(Clue::Meaning) + 1;

/// Holds a number for each clue, which is a pair's value of it or its weight.
struct Clues {
    std::array<float, clueCount> values{};

    float& operator[](Clue clue) { return values[std::size_t(clue)]; }
    float operator[](Clue clue) const { return values[std::size_t(clue)]; }
};

/// Returns the logarithm of a likeness, kept finite at 0.
inline float logOfLikeness(double likeness) {
    constexpr float floor = 0.02F;
    return std::log(float(likeness) + floor);
}

/// Gives the features that follow from the decisions that it has been told of.
class Feedback {
public:
    virtual ~Feedback() = default;

    /// Returns a belief for each of the features, which are numbered from 0.
    virtual std::vector<Belief> beliefs() const = 0;
    virtual void take(const Pair& pair, bool isAccepted) = 0;
    /// Appends the pair's features that are not 0. Several threads may call it at once.
    virtual void describe(const Pair& pair, std::vector<NumberedFeature>& features) const = 0;
    /// Returns words that can follow "because", or none. Features with the same words count as one reason.
    virtual QString reasonOf(quint32 feature, bool raises) const = 0;
};

/// Gives the clues of any pair of a set's items. It is immutable.
class Evidence {
public:
    virtual ~Evidence() = default;

    virtual double intercept() const = 0;
    virtual Clues weights() const = 0;
    /// Sets the clues of pairs that have their first item in common, and come with the ranking's scores.
    virtual void describe(std::span<const Pair> pairs, std::span<Clues> clues) const = 0;
    /// Returns words that can follow "because", or none if the clue is not worth naming in this direction.
    virtual QString reasonOf(Clue clue, const Pair& pair, float value, bool raises) const = 0;
    /// Returns feedback that knows of no decision yet. It must not outlive this.
    virtual std::unique_ptr<Feedback> startFeedback() const = 0;
};

using SharedEvidence = std::shared_ptr<const Evidence>;

/// Returns the evidence on whether two items are duplicates. The pairs are those that a search of the scope found.
SharedEvidence duplicateEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope,
                                 std::span<const Pair> pairs, const Progress& progress);
/// Returns the evidence on whether a pair's second item traces to its first, which is the query.
SharedEvidence traceEvidence(std::shared_ptr<const DefaultRanking> ranking, const Scope& scope,
                             std::span<const Pair> pairs, const Progress& progress);

} // namespace lw::requirements
