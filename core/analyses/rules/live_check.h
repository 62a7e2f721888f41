#pragma once

#include "core/analyses/rules/feed_check.h"
#include "core/engines/rules/live/feed.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace lw::analyses {

/// Checks a feed in bounded memory, and publishes what it finds as immutable snapshots. One thread receives the
/// records, and so has them recorded. Another checks them, and is given up if it holds up an edit or falls far behind.
/// Java classes run in a child process once the setup allows it; until then the records are only counted.
class LiveCheck {
public:
    /// A snapshot has at most this many of the latest findings and records. It also has the older records that were
    /// still in a window when the latest ones began.
    static constexpr std::size_t mostFindings = FeedCheck::mostFindings;
    static constexpr std::size_t mostRecords = 100'000;

    struct Snapshot {
        /// This is null until the first run is published.
        SharedRulesRun run;
        qint64 records = 0;
        rules::FeedLosses losses;
        /// Later drafts must be compiled for this kind of data. It is set if the feed determines the kind, and knows it
        /// by now.
        std::optional<rules::DataKind> kind;
        /// Says why nothing is checked until the next change. The feed continues.
        std::optional<Error> failure;
        /// This is the first line that the last edit applied to, if the edit came too late for some lines.
        qint64 editedFrom = 0;
        /// This is set once the feed is over.
        std::optional<Outcome> end;
    };

    /// Starts checking the feed with the draft's setup and program, and the plain tables of its data.
    LiveCheck(std::unique_ptr<rules::Feed> feed, const RuleCheck& draft);
    ~LiveCheck();
    Q_DISABLE_COPY_MOVE(LiveCheck)

    /// Continues with other rules. New rules first see the records that a snapshot keeps; the others keep their
    /// findings.
    void change(const RuleCheck& draft);
    /// Ends the feed once the records that have already arrived are processed.
    void stop() { m_stops = true; }
    Snapshot snapshot() const;

private:
    using Clock = std::chrono::steady_clock;

    /// Holds the work that waits for the checking thread.
    struct News {
        std::optional<RuleCheck> change;
        std::optional<rules::DataKind> kind;
        rules::Delivery delivery;
        bool areTooMany = false;
    };

    void takeIn();
    void run();
    News awaitNews();
    void guarded(const std::function<void()>& work);
    void followDraft();
    void startCheck();
    void take(const rules::Delivery& delivery);
    SharedCheck checkSoFar(RuleCheck draft);
    void publish(bool onlyIfOther);

    std::unique_ptr<rules::Feed> m_feed;
    std::atomic<bool> m_stops = false;
    Progress m_life;

    // The checking thread's own.
    RuleCheck m_draft;
    /// This is the draft as it was when the check last changed.
    RuleCheck m_running;
    std::unique_ptr<FeedCheck> m_check;
    std::optional<Error> m_failure;
    std::optional<rules::DataKind> m_kind;
    qint64 m_editedFrom = 0;
    RulesRun m_run;
    rules::Records m_older;
    std::deque<rules::RecordPointer> m_latest;
    qint64 m_count = 0;
    qint64 m_silence = 0;

    // Under the mutex.
    mutable std::mutex m_mutex;
    std::condition_variable m_hasNews;
    News m_news;
    Clock::time_point m_changeCame;
    std::shared_ptr<const rules::Program> m_latestProgram;
    /// Cancelling this gives up the check.
    Progress m_work;
    Snapshot m_snapshot;
    /// The thread is declared last, so that it ends before the members that it uses.
    std::jthread m_thread;
};

} // namespace lw::analyses
