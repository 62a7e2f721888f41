#include "core/analyses/trace/pin_decisions.h"

#include "core/store/database.h"
#include "core/store/decision_edits.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lw::analyses {
namespace {

using graphs::Pin;
using graphs::Side;

/// What pins are about, taken from the graphs and not from what is compared, so that no setting changes it.
class PinFingerprints {
public:
    explicit PinFingerprints(const graphs::Comparison& comparison) : m_comparison(comparison) {}

    QString of(const Pin& pin) {
        quint64 hash = 0;
        for (const Side side : graphs::sides) {
            const QString& id = side == Side::Original ? pin.original : pin.perturbed;
            const graphs::NodeIndex node = m_comparison.graph(side).ids.find(id);
            hash = graphs::combine(hash, node == graphs::none ? 0 : 1);
            if (node != graphs::none) {
                hash += ofNode(side, node);
                hash += pin.original.isEmpty() || pin.perturbed.isEmpty() ? ofCandidates(side, node) : 0;
            }
        }
        return QString::number(hash, 16);
    }

private:
    static Side opposite(Side side) { return side == Side::Original ? Side::Perturbed : Side::Original; }

    quint64 ofNode(Side side, graphs::NodeIndex node) const {
        const graphs::Graph& graph = m_comparison.graph(side);
        quint64 hash = 0;
        for (const graphs::Attribute& attribute : graph.attributes.nodes) {
            if (!attribute.isIncidental && !attribute.values[node].isAbsent()) {
                hash += graphs::hashOf(attribute.name.toStdString() + '=' + graph.spelling(attribute.values[node]));
            }
        }
        graphs::NodeIndex previous = graphs::none;
        for (const graphs::Arc arc : m_comparison.topology(side).arcs(node)) {
            if (std::exchange(previous, arc.neighbour()) != arc.neighbour()) {
                hash += graphs::hashOf(graph.ids[arc.neighbour()]);
            }
        }
        return hash;
    }

    /// That a node has no counterpart is said of the other graph too: whether that has its id, or an equal node.
    quint64 ofCandidates(Side side, graphs::NodeIndex node) {
        if (m_contents[side].empty()) {
            m_contents = {contentsOf(Side::Original), contentsOf(Side::Perturbed)};
        }
        const Side other = opposite(side);
        if (m_known[other].size() == 0) {
            std::ranges::for_each(m_contents[other], [&](quint64 content) { m_known[other].add(content); });
        }
        const graphs::NodeIndex namesake = m_comparison.graph(other).ids.find(m_comparison.graph(side).ids[node]);
        return graphs::combine(namesake == graphs::none ? 0 : 1,
                               m_known[other].find(m_contents[side][node]) == graphs::none ? 0 : 1);
    }

    /// For each node, a hash of the attributes that both graphs have.
    std::vector<quint64> contentsOf(Side side) const {
        const graphs::Graph& graph = m_comparison.graph(side);
        std::vector<quint64> contents(graph.ids.size());
        for (const graphs::Attribute& attribute : graph.attributes.nodes) {
            if (attribute.isIncidental || attribute.revealsIds ||
                !m_comparison.graph(opposite(side)).attribute(graphs::Kind::Node, attribute.name)) {
                continue;
            }
            const quint64 name = graphs::hashOf(attribute.name.toCaseFolded().toStdString());
            for (std::size_t node = 0; node < contents.size(); ++node) {
                const graphs::Value value = attribute.values[node];
                contents[node] +=
                    graphs::combine(name, value.isText() ? graphs::hashOf(graph.texts[value.text()]) : value.bits());
            }
        }
        return contents;
    }

    const graphs::Comparison& m_comparison;
    /// Both are filled when first needed.
    graphs::BySide<std::vector<quint64>> m_contents;
    graphs::BySide<graphs::Numbering> m_known{graphs::Numbering(), graphs::Numbering()};
};

std::vector<SharedDecision> verdictsIn(const History& history) {
    std::vector<SharedDecision> entries = history.standingIn(traceName);
    std::erase_if(entries, [](const SharedDecision& entry) { return entry->judgement.verdict == Verdict::Undecided; });
    return entries;
}

class PinPolicy : public DecisionPolicy {
public:
    QString subjectLabel(const ProjectState& /*state*/, const Subject& subject) const override {
        const Pin pin = pinOf(subject, Verdict::Undecided);
        if (pin.original.isEmpty()) {
            return Tr::tr("Node %1 was added").arg(pin.perturbed);
        }
        return pin.perturbed.isEmpty() ? Tr::tr("Node %1 was removed").arg(pin.original)
                                       : Tr::tr("Node %1 became %2").arg(pin.original, pin.perturbed);
    }

    QStringList claimsOf(const Subject& subject) const override {
        const Pin pin = pinOf(subject, Verdict::Accepted);
        QStringList claims{pin.original.isEmpty() ? QString() : "original " + pin.original,
                           pin.perturbed.isEmpty() ? QString() : "perturbed " + pin.perturbed};
        claims.removeAll(QString());
        return claims;
    }
};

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
    return {traceName, store::toJsonText(QJsonArray{pin.original, pin.perturbed})};
}

Pin pinOf(const Subject& subject, Verdict verdict) {
    const QJsonDocument ids = QJsonDocument::fromJson(subject.key.toUtf8());
    return {ids[0].toString(), ids[1].toString(), verdict};
}

const DecisionPolicy& pinPolicy() {
    static const PinPolicy policy;
    return policy;
}

StandingPins standingPins(const History& history, const graphs::Comparison& comparison) {
    StandingPins pins;
    PinFingerprints fingerprints(comparison);
    for (const SharedDecision& entry : verdictsIn(history)) {
        const Pin pin = pinOf(entry->subject, entry->judgement.verdict);
        (entry->judgement.fingerprint == fingerprints.of(pin) ? pins.inForce : pins.suspect).push_back(pin);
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
        PinFingerprints fingerprints(*comparison);
        PinnedIds accepted;
        PinnedIds cleared;
        for (const Pin& pin : pins) {
            decide(subjectOf(pin), pin.verdict, pin.verdict == Verdict::Undecided ? QString() : fingerprints.of(pin));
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
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

Edit clearPins(graphs::Pins pins) {
    return {[pins = std::move(pins)](Draft& draft) {
        std::vector<Decision> decisions;
        for (const Pin& pin : pins) {
            const Subject subject = subjectOf(pin);
            decisions.push_back({subject, {.note = draft.state.history->judgementOn(subject).note}});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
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
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace lw::analyses
