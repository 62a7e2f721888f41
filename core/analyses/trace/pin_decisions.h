#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

constexpr QLatin1String traceName("trace");

/// A decision's subject is the two node ids of a pin.
Subject subjectOf(const graphs::Pin& pin);
graphs::Pin pinOf(const Subject& subject, Verdict verdict);
const DecisionPolicy& pinPolicy();

/// The verdicts that stand, oldest first.
struct StandingPins {
    /// Those whose nodes have the attributes and neighbours that they had when they were judged.
    graphs::Pins inForce;
    /// The others. The same ids may now mean other nodes, so they steer nothing until they are decided again.
    graphs::Pins suspect;
};

StandingPins standingPins(const History& history, const graphs::Comparison& comparison);

/// Records each pin's verdict. Accepting withdraws other accepted pins of the same nodes, and Undecided withdraws every
/// verdict on the pin's original node, or on its perturbed one if it has no other.
Edit decidePins(graphs::Pins pins, graphs::SharedComparison comparison);
/// Withdraws the verdicts on these very pins, and no others on their nodes.
Edit clearPins(graphs::Pins pins);
Edit notePins(graphs::Pins pins, QString note);

} // namespace lw::analyses
