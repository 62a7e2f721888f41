#pragma once

#include "core/engines/rules/engine/intake.h"

#include <deque>
#include <queue>
#include <unordered_set>

namespace lw::rules {

/// A context's place in a pattern: a small number that no other context in the pattern has at the same time.
using Seat = quint32;

/// Adds one context to one pattern, or deletes it.
struct Change {
    const Context* context = nullptr;
    int pattern = 0;
    Seat seat = 0;
    bool adds = true;
    /// Among Changes::moments.
    quint32 moment = 0;
};

/// The changes of a run of records. A moment is one record's arrival, or all that expires at one deadline; the states
/// inside it are in between, and last no time.
struct Changes {
    std::vector<Change> list;
    std::vector<Instant> moments;
    /// Keeps the deleted contexts alive for as long as the list.
    std::vector<std::shared_ptr<const Context>> departed;
};

/// Keeps what is in each pattern, and turns arrivals into changes.
class Windows {
public:
    explicit Windows(const Program& program);

    Changes admit(const std::vector<Arrival>& arrivals);
    /// What expires by this time, though no record has come.
    Changes expireUpTo(qint64 time);
    /// What expires within a day of the last record.
    Changes drain();

    /// The numbers of the records that are in any pattern.
    std::unordered_set<qint64> present() const;

private:
    struct Window {
        std::vector<std::shared_ptr<const Context>> seats;
        std::vector<Seat> vacant;
        /// Oldest first, in a number pattern.
        std::deque<Seat> queue;
        /// In change data.
        std::unordered_map<std::string, Seat> byId;
        /// Its turn among patterns with equal deadlines.
        int rank = 0;
    };
    struct Expiry {
        qint64 deadline = 0;
        int rank = 0;
        qint64 record = 0;
        int pattern = 0;
        Seat seat = 0;

        auto operator<=>(const Expiry&) const = default;
    };

    void admitFresh(const Arrival& arrival, Changes& changes);
    void admitChange(const Arrival& arrival, Changes& changes);
    void expire(const Instant& now, Changes& changes);
    Seat add(int pattern, const Arrival& arrival, Changes& changes);
    void remove(int pattern, Seat seat, Changes& changes);

    const Program& m_program;
    std::vector<Window> m_windows;
    std::priority_queue<Expiry, std::vector<Expiry>, std::greater<>> m_expiries;
    Instant m_latest;
};

} // namespace lw::rules
