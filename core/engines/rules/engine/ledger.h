#pragma once

#include "core/engines/rules/engine/finding_room.h"
#include "core/engines/rules/engine/links.h"
#include "core/engines/rules/engine/windows.h"

#include <map>
#include <unordered_set>

namespace lw::rules {

/// Thrown when a rule wants more than its share of a room that is full.
class NoRoomForFindings : public std::exception {};

/// Turns the coming and going of one rule's root links into findings.
class Ledger {
public:
    Ledger(const RulePlan& plan, std::size_t mostFindings, FindingRoom& room)
        : m_plan(plan), m_algebra(mostFindings), m_room(room) {}
    Q_DISABLE_COPY_MOVE(Ledger)

    /// Starts a round of the room's, in which this rule has the given turn.
    void beginRound(std::size_t turn) {
        m_turn = turn;
        m_sizeAtStart = size();
        m_takenByOthers.reset();
    }
    qint64 gainInRound() const { return qint64(size() - m_sizeAtStart); }

    /// What these are given must live until the links that it causes have been told.
    void beginMoment(const Instant& instant) {
        ++m_moment;
        m_instant = &instant;
    }
    void beginChange(const Change& change) { m_change = &change; }

    /// Throws TooManyLinks or NoRoomForFindings.
    void appear(const Link& link, bool violated);
    void vanish(const Link& link, bool violated);
    /// For a checker that knows the root's links only as a whole.
    void replace(Links links, bool violated);
    bool hasLinks() const { return m_openCount > 0; }

    std::vector<Finding> findings() const;
    /// The findings that are new since the last call, in the order of findings().
    std::vector<Finding> takeNew();
    /// Hands over all but the newest findings, except those whose records are all present, and so may come again.
    std::vector<Finding> forget(std::size_t keep, const std::unordered_set<qint64>& present);
    std::size_t size() const { return m_entries.size(); }

private:
    struct Key {
        bool satisfied = false;
        Link link;

        auto operator<=>(const Key&) const = default;
    };
    struct Entry {
        Finding finding;
        quint64 serial = 0;
        quint64 openedIn = 0;
    };

    bool hasRoom();
    static Finding findingOf(const Entry& entry);

    const RulePlan& m_plan;
    LinkAlgebra m_algebra;
    FindingRoom& m_room;
    std::size_t m_turn = 0;
    std::size_t m_sizeAtStart = 0;
    std::optional<qint64> m_takenByOthers;
    std::map<Key, Entry> m_entries;
    Links m_whole;
    bool m_wholeIsViolated = false;
    std::size_t m_openCount = 0;
    quint64 m_nextSerial = 0;
    std::vector<std::map<Key, Entry>::const_iterator> m_new;
    quint64 m_moment = 0;
    const Instant* m_instant = nullptr;
    const Change* m_change = nullptr;
};

/// How the change is known to a rule that mentions its pattern.
ChangeId idOf(const Change& change, const RulePlan& plan);

} // namespace lw::rules
