#include "core/engines/rules/sets/feed_clock.h"

#include <algorithm>
#include <utility>

namespace lw::rules {

void FeedClock::believe(double time) {
    if (time > m_latest) {
        m_latest = time;
        m_silence = 0;
    }
    ++m_believed;
    m_ahead.clear();
    m_behind.clear();
}

void FeedClock::observe(double time) {
    if (m_believed > 0 && time > now() + tolerance) {
        m_behind.clear();
        m_ahead.push_back(time);
        if (m_ahead.size() == witnessesOfLeap) {
            std::vector<double> times = std::exchange(m_ahead, {});
            std::ranges::sort(times);
            believe(times.front());
            std::for_each(times.begin() + 1, times.end(), [this](double each) { observe(each); });
        }
    } else if (time < m_latest - tolerance) {
        m_ahead.clear();
        m_behind.push_back(time);
        // The feed's very first records may have been the wrong ones.
        if (m_behind.size() >= std::min(m_believed, witnessesOfLeap)) {
            m_latest = -qInf();
            m_believed = 0;
            believe(std::ranges::max(m_behind));
        }
    } else {
        believe(time);
    }
}

double FeedClock::end() const {
    return m_ahead.empty() ? now() : std::max(now(), std::ranges::max(m_ahead));
}

} // namespace lw::rules
