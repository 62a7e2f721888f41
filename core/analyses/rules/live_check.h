#pragma once

#include "core/analyses/rules/feed_check.h"
#include "core/engines/rules/live/feed.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace lw::analyses {

/// Checks a feed in bounded memory, and publishes what it finds as immutable snapshots. One thread takes the records
/// in, and so has them recorded; another checks them, and is given up if it holds up an edit or falls far behind. Java
/// classes run in a child process, once the setup allows it; until then it only counts the records.
class LiveCheck {
public:
    /// How many of the latest findings and records a snapshot has. Of older records it has those that were in a pattern
    /// when the latest began.
    static constexpr std::size_t mostFindings = FeedCheck::mostFindings;
    static constexpr std::size_t mostRecords = 100'000;

    struct Snapshot {
        /// Null before the first.
        SharedRulesRun run;
        qint64 records = 0;
        rules::FeedLosses losses;
        /// What later drafts are to be compiled for, if the feed has a say in it, and knows by now.
        std::optional<rules::DataKind> kind;
        /// Why nothing is checked until the next change. The feed goes on.
        std::optional<Error> failure;
        /// The first line that the last edit applied to, if it came too late for some.
        qint64 editedFrom = 0;
        /// Set once the feed is over.
        std::optional<Outcome> end;
    };

    /// The draft gives the setup and the program.
    LiveCheck(std::unique_ptr<rules::Feed> feed, const RuleCheck& draft);
    ~LiveCheck();
    Q_DISABLE_COPY_MOVE(LiveCheck)

    /// Goes on with other rules. Those that are new first see those records; the others keep their findings.
    void change(const RuleCheck& draft);
    /// Ends the feed once what has already come is taken.
    void stop() { m_stops = true; }
    Snapshot snapshot() const;

private:
    using Clock = std::chrono::steady_clock;

    /// What waits for the checking thread.
    struct News {
        std::optional<RuleCheck> change;
        std::optional<rules::DataKind> kind;
        rules::Records records;
        bool areTooMany = false;
    };

    void takeIn();
    void run();
    News awaitNews();
    void guarded(const std::function<void()>& work);
    void followDraft();
    void startCheck();
    void take(const rules::Records& records);
    SharedCheck checkSoFar(RuleCheck draft);
    void publish();

    std::unique_ptr<rules::Feed> m_feed;
    std::atomic<bool> m_stops = false;
    Progress m_life;

    // The checking thread's own.
    RuleCheck m_draft;
    /// The draft as it was when the check last changed.
    RuleCheck m_running;
    std::unique_ptr<FeedCheck> m_check;
    std::optional<Error> m_failure;
    std::optional<rules::DataKind> m_kind;
    qint64 m_editedFrom = 0;
    RulesRun m_run;
    rules::Records m_older;
    std::deque<rules::RecordPointer> m_latest;
    qint64 m_count = 0;

    // Under the mutex.
    mutable std::mutex m_mutex;
    std::condition_variable m_hasNews;
    News m_news;
    Clock::time_point m_changeCame;
    std::shared_ptr<const rules::Program> m_latestProgram;
    /// Cancelling it gives up the check.
    Progress m_work;
    Snapshot m_snapshot;
    /// Last, so that it ends before what it uses.
    std::jthread m_thread;
};

} // namespace lw::analyses
