#pragma once

#include "core/constraints/check.h"
#include "core/constraints/live/feed.h"
#include "core/project/constraints/rules_run.h"

#include <mutex>
#include <thread>

namespace lw::project {

/// Checks a feed on a thread of its own, in bounded memory, and publishes what it finds as immutable snapshots.
/// With Java classes it only counts the records, as those must not run in this process.
class LiveCheck {
public:
    /// How many of the latest findings and records a snapshot has. Of older records it has those that were in a pattern
    /// when the latest began.
    static constexpr std::size_t mostFindings = 5'000;
    static constexpr std::size_t mostRecords = 100'000;

    struct Snapshot {
        /// Null before the first.
        SharedRulesRun run;
        qint64 records = 0;
        constraints::FeedLosses losses;
        /// What later drafts are to be compiled for.
        constraints::DataKind kind = constraints::DataKind::Stream;
        /// Set once the feed is over.
        std::optional<Outcome> end;
    };

    /// The draft gives the setup and the program.
    LiveCheck(std::unique_ptr<constraints::Feed> feed, const RuleCheck& draft);
    ~LiveCheck();
    Q_DISABLE_COPY_MOVE(LiveCheck)

    /// Goes on with other rules, which first see those records again.
    void change(const RuleCheck& draft);
    /// Ends the feed once what has already come is taken.
    void stop() { m_stops = true; }
    Snapshot snapshot() const;

private:
    void run();
    bool takeChange();
    void restart();
    void take(const constraints::Records& records);
    constraints::Records keptRecords() const;
    SharedCheck checkSoFar(RuleCheck draft);
    void publish();

    std::unique_ptr<constraints::Feed> m_feed;
    RuleCheck m_draft;
    /// The draft as it was when the check began. Before the check, which must end first.
    RuleCheck m_running;
    std::unique_ptr<constraints::Check> m_check;
    RulesRun m_run;
    constraints::Records m_older;
    /// The lines of the older records that the check began with.
    QSet<qint64> m_warmUp;
    std::deque<constraints::RecordPointer> m_latest;
    qint64 m_count = 0;
    std::atomic<bool> m_stops = false;
    Progress m_life;

    mutable std::mutex m_mutex;
    std::optional<RuleCheck> m_change;
    Snapshot m_snapshot;
    /// Last, so that it ends before what it uses.
    std::jthread m_thread;
};

} // namespace lw::project
