#include "core/project/graphs/pin_decisions.h"

#include "core/base/tr.h"
#include "core/project/database.h"
#include "core/project/decision_edits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace lw::project {
namespace {

using graphs::Pin;
using graphs::Side;

/// Of the nodes as the files have them, so that no setting changes it.
QString fingerprintOf(const Pin& pin, const graphs::Comparison& comparison) {
    quint64 hash = 0;
    for (const Side side : graphs::sides) {
        const graphs::Graph& graph = comparison.graph(side);
        const graphs::NodeIndex node = graph.ids.find(side == Side::Original ? pin.original : pin.perturbed);
        hash = graphs::combine(hash, node == graphs::none ? 0 : 1);
        if (node == graphs::none) {
            continue;
        }
        for (const graphs::Attribute& attribute : graph.attributes.nodes) {
            if (!attribute.isIncidental && !attribute.values[node].isAbsent()) {
                hash += graphs::hashOf(attribute.name.toStdString() + '=' + graph.spelling(attribute.values[node]));
            }
        }
        graphs::NodeIndex previous = graphs::none;
        for (const graphs::Arc arc : comparison.topology(side).arcs(node)) {
            if (std::exchange(previous, arc.neighbour()) != arc.neighbour()) {
                hash += graphs::hashOf(graph.ids[arc.neighbour()]);
            }
        }
    }
    return QString::number(hash, 16);
}

std::vector<SharedDecision> verdictsIn(const History& history) {
    std::vector<SharedDecision> entries;
    std::ranges::copy_if(history.entries(), std::back_inserter(entries), [&](const SharedDecision& entry) {
        return entry->subject.analysis == traceAnalysis && entry->judgement.verdict != Verdict::Undecided &&
               history.current(entry->subject) == entry;
    });
    return entries;
}

QString describePin(const ProjectState& /*state*/, const Subject& subject) {
    const Pin pin = pinOf(subject, Verdict::Undecided);
    if (pin.original.isEmpty()) {
        return Tr::tr("Node %1 was added").arg(pin.perturbed);
    }
    return pin.perturbed.isEmpty() ? Tr::tr("Node %1 was removed").arg(pin.original)
                                   : Tr::tr("Node %1 became %2").arg(pin.original, pin.perturbed);
}

/// The nodes that some pins are about.
struct PinnedIds {
    graphs::BySide<QSet<QString>> ids;

    bool touch(const Pin& pin) const {
        return (!pin.original.isEmpty() && ids.original.contains(pin.original)) ||
               (!pin.perturbed.isEmpty() && ids.perturbed.contains(pin.perturbed));
    }
};

} // namespace

Subject subjectOf(const Pin& pin) {
    return {traceAnalysis, toJsonText(QJsonArray{pin.original, pin.perturbed})};
}

Pin pinOf(const Subject& subject, Verdict verdict) {
    const QJsonDocument ids = QJsonDocument::fromJson(subject.key.toUtf8());
    return {ids[0].toString(), ids[1].toString(), verdict};
}

Wording pinWording() {
    return {.analysis = traceAnalysis, .subject = describePin, .judgement = [](const Decision& decision) {
                return verdictLabel(decision.judgement.verdict);
            }};
}

StandingPins standingPins(const History& history, const graphs::Comparison& comparison) {
    StandingPins pins;
    for (const SharedDecision& entry : verdictsIn(history)) {
        const Pin pin = pinOf(entry->subject, entry->judgement.verdict);
        (entry->judgement.fingerprint == fingerprintOf(pin, comparison) ? pins.inForce : pins.needAnotherLook)
            .push_back(pin);
    }
    return pins;
}

Edit decidePins(graphs::Pins pins, graphs::SharedComparison comparison) {
    return {[pins = std::move(pins), comparison = std::move(comparison)](Draft& draft) {
        std::vector<Decision> decisions;
        QSet<Subject> decided;
        const auto decide = [&](const Subject& subject, Verdict verdict, const QString& fingerprint) {
            if (!decided.contains(subject)) {
                decided.insert(subject);
                const QString note = draft.state.history->judgementOn(subject).note;
                decisions.push_back({subject, {.verdict = verdict, .fingerprint = fingerprint, .note = note}});
            }
        };
        PinnedIds accepted;
        PinnedIds cleared;
        for (const Pin& pin : pins) {
            decide(subjectOf(pin), pin.verdict,
                   pin.verdict == Verdict::Undecided ? QString() : fingerprintOf(pin, *comparison));
            if (pin.verdict == Verdict::Accepted) {
                accepted.ids.original.insert(pin.original);
                accepted.ids.perturbed.insert(pin.perturbed);
            } else if (pin.verdict == Verdict::Undecided) {
                cleared.ids.original.insert(pin.original);
                cleared.ids.perturbed.insert(pin.original.isEmpty() ? pin.perturbed : QString());
            }
        }
        for (const SharedDecision& entry : verdictsIn(*draft.state.history)) {
            const Pin pin = pinOf(entry->subject, entry->judgement.verdict);
            if (cleared.touch(pin) || (pin.verdict == Verdict::Accepted && accepted.touch(pin))) {
                decide(entry->subject, Verdict::Undecided, {});
            }
        }
        return recordDecisions(std::move(decisions)).apply(draft);
    }};
}

Edit notePins(graphs::Pins pins, QString note) {
    return {[pins = std::move(pins), note = std::move(note)](Draft& draft) {
        std::vector<Decision> decisions;
        QSet<Subject> noted;
        for (const Pin& pin : pins) {
            if (const Subject subject = subjectOf(pin); !noted.contains(subject)) {
                noted.insert(subject);
                decisions.push_back({subject, draft.state.history->judgementOn(subject)});
                decisions.back().judgement.note = note;
            }
        }
        return recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace lw::project
