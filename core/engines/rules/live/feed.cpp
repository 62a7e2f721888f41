#include "core/engines/rules/live/feed.h"

#include "core/base/tr.h"

namespace lw::rules {

QStringList FeedLosses::sentences() const {
    QStringList all;
    if (bad > 0) {
        all << (areLines
                    ? Tr::plural("%Ln invalid {line was|lines were} skipped. {The reason|The latest reason}: %1", bad)
                    : Tr::plural(
                          "%Ln invalid {datagram was|datagrams were} skipped. {The reason|The latest reason}: %1", bad))
                   .arg(lastFault);
    }
    if (dropped > 0) {
        all << Tr::plural(
            "%Ln {datagram was|datagrams were} dropped, because data arrived faster than it could be checked.",
            dropped);
    }
    return all;
}

void WallSilence::endWait(bool hasHeard) {
    constexpr qint64 grace = 500;
    const Clock::time_point now = Clock::now();
    if (hasHeard || std::exchange(m_hasJustHeard, false)) {
        // The time that the last records took to check is no silence.
        m_hasJustHeard = hasHeard;
        m_since = now;
        m_told = 0;
        m_latest = 0;
        return;
    }
    const qint64 total = std::chrono::duration_cast<std::chrono::milliseconds>(now - m_since).count();
    m_latest = std::max<qint64>(total - grace, 0) - m_told;
    m_told += m_latest;
}

bool WallSilence::exceeds(double seconds) const {
    return seconds > 0 && std::chrono::duration<double>(Clock::now() - m_since).count() >= seconds;
}

} // namespace lw::rules
