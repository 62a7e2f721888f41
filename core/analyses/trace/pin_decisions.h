#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

constexpr QLatin1String traceName("trace");

/// Returns the subject of a decision on the pin, which consists of its two node ids.
Subject subjectOf(const graphs::Pin& pin);
graphs::Pin pinOf(const Subject& subject, Verdict verdict);
const DecisionPolicy& pinPolicy();

/// Holds the current verdicts, oldest first.
struct StandingPins {
    /// The nodes of these pins still have the attributes and neighbours that they had when they were judged.
    graphs::Pins inForce;
    /// These are all other pins. The same ids may now mean other nodes, so they are not applied until they are decided
    /// again.
    graphs::Pins suspect;
};

StandingPins standingPins(const History& history, const graphs::Comparison& comparison);

/// Returns an edit that records each pin's verdict. Accepting withdraws other accepted pins of the same nodes.
/// Undecided withdraws every verdict on the pin's old node or, if it has none, on its new node.
Edit decidePins(graphs::Pins pins, graphs::SharedComparison comparison);
/// Returns an edit that withdraws the verdicts on exactly these pins, and no others on their nodes.
Edit clearPins(graphs::Pins pins);
Edit notePins(graphs::Pins pins, QString note);

} // namespace lw::analyses
