#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace lw::test {

/// Measures the longest time for which the event loop fails to come round. For benchmarks; no test may be timed.
class StallMeter {
public:
    StallMeter() {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] { tick(); });
        m_timer.start(1);
        m_sinceTick.start();
    }

    /// In milliseconds, since the last call.
    double takeLongest() {
        tick();
        return std::exchange(m_longest, 0);
    }

private:
    void tick() {
        m_longest = std::max(m_longest, double(m_sinceTick.nsecsElapsed()) / 1e6);
        m_sinceTick.restart();
    }

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

} // namespace lw::test
