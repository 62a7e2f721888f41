#pragma once

#include <QtGlobal>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

namespace lw::rules {

/// The room for findings that the rules of one check share. Each may have its even share, whatever the others hold.
/// Rules work side by side in rounds. One that wants more than its share waits for those before it to end the round,
/// and does not see those after it, so it gets just what it would get on one thread.
class FindingRoom {
public:
    FindingRoom(qint64 most, qint64 rules) : m_most(most), m_share(most / std::max<qint64>(rules, 1)) {}

    qint64 most() const { return m_most; }
    qint64 share() const { return m_share; }

    /// The turns must be started in their order, and each that is started must be ended.
    void beginRound(qint64 taken, std::size_t turns) {
        m_taken = taken;
        m_gains.assign(turns, std::nullopt);
    }

    void endTurn(std::size_t turn, qint64 gain) {
        const std::scoped_lock lock(m_mutex);
        m_gains[turn] = gain;
        m_ended.notify_all();
    }

    /// Returns what was taken at the start of the round, and by the turns before this one.
    qint64 takenBefore(std::size_t turn) {
        std::unique_lock lock(m_mutex);
        qint64 taken = m_taken;
        for (std::size_t earlier = 0; earlier < turn; ++earlier) {
            m_ended.wait(lock, [&] { return m_gains[earlier].has_value(); });
            taken += *m_gains[earlier];
        }
        return taken;
    }

private:
    qint64 m_most;
    qint64 m_share;
    qint64 m_taken = 0;
    std::vector<std::optional<qint64>> m_gains;
    std::mutex m_mutex;
    std::condition_variable m_ended;
};

} // namespace lw::rules
