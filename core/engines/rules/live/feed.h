#pragma once

#include "core/engines/rules/data/source.h"
#include "core/engines/rules/plan/program.h"

#include <chrono>

namespace lw::rules {

/// What a feed could not use.
struct FeedLosses {
    /// Datagrams that were no record.
    qint64 bad = 0;
    /// What was wrong with the latest of them.
    QString lastFault;
    /// Datagrams that came while limits::backlogBytes were waiting.
    qint64 dropped = 0;
    /// Whether the feed brings the lines of a file instead of datagrams.
    bool areLines = false;
    /// Counts how often a followed file was emptied or replaced, after which it lacks the earlier records.
    qint64 restarts = 0;

    /// A sentence on each kind of loss that there was.
    QStringList sentences() const;
};

/// Records that come in their own time.
class Feed {
public:
    /// The longest that next() waits.
    static constexpr std::chrono::milliseconds patience{50};
    /// A feed that has a backlog hands it out in runs of this many records.
    static constexpr std::size_t mostAtOnce = 4096;

    Feed() = default;
    virtual ~Feed() = default;
    Q_DISABLE_COPY_MOVE(Feed)

    /// The records that have come, which may be none, or nothing at the end. They all suit the program.
    virtual std::optional<Records> next(const Program& program) = 0;
    /// Returns how many milliseconds of the feed's own time passed in silence during the last call of next(), before
    /// any records that it gave.
    virtual qint64 silence() const { return 0; }
    /// Returns the fields that its source is known to have. A record lacks those in which it is empty.
    virtual QStringList fields() const { return {}; }
    /// From now on, next() gives only what has already come.
    virtual void close() = 0;
    virtual FeedLosses losses() const { return {}; }
    /// For a feed that has a say in it. When its first record decides, the call of next() that learns it gives no
    /// records, and later calls need a program of that kind.
    virtual std::optional<DataKind> kind() const { return std::nullopt; }
};

/// Measures a feed's silence by the wall clock. The first half second does not count, as a record may be on its way.
class WallSilence {
public:
    /// Call this after each wait, and say whether it brought a record.
    void endWait(bool hasHeard);
    /// Returns the milliseconds that the last wait has added.
    qint64 latest() const { return m_latest; }
    /// Returns whether nothing has been heard for so long. 0 is never.
    bool exceeds(double seconds) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_since = Clock::now();
    bool m_hasJustHeard = false;
    qint64 m_told = 0;
    qint64 m_latest = 0;
};

struct ListenSettings {
    static constexpr quint16 defaultPort = 6244;

    QString address = QStringLiteral("127.0.0.1");
    /// 0 takes any free one.
    quint16 port = defaultPort;
    /// The feed ends after this much silence. 0 is never.
    double idleSeconds = 0;
    /// A file to which each record's line is written as it comes, for replay. May be empty.
    QString recording;
    /// Without one, the first good datagram decides.
    std::optional<DataKind> kind;
    /// With the name of their time field, datagrams may also be ordinary JSON objects.
    QString time;
};

/// One record for each UDP datagram. A thread of its own empties the socket, so that none is lost during a check.
class UdpFeed : public Feed {
public:
    virtual quint16 port() const = 0;
};

/// Throws Error if the port cannot be had, or the recording not be written.
std::unique_ptr<UdpFeed> listenOn(const ListenSettings& settings);

/// Gives records at so many times the pace of their own times; those without one count as a millisecond apart.
/// `read` gives the next run of them, and none at the end.
std::unique_ptr<Feed> replayOf(std::function<Records()> read, double speed);
/// Replays the rows of a stream.
std::unique_ptr<Feed> replayOf(SharedTable stream, double speed);

/// Gives the records of a file from its start and then as it grows, or those of standard input until that ends. It also
/// ends after so many seconds of silence, unless that is 0. Throws Error.
std::unique_ptr<Feed> followFile(const DataSource& source, double idleSeconds, int threads);

} // namespace lw::rules
