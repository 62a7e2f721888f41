#include "core/engines/rules/sets/feed_clock.h"

#include <algorithm>
#include <numeric>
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
    constexpr double usualStrides = 4;
    if (m_believed > 0 && time > std::max(now() + tolerance, m_latest + usualStrides * m_stride)) {
        m_behind.clear();
        m_ahead.push_back(time);
        if (m_ahead.size() == witnessesOfLeap) {
            std::vector<double> times = std::exchange(m_ahead, {});
            std::ranges::sort(times);
            std::vector<double> gaps(times.size());
            std::adjacent_difference(times.begin(), times.end(), gaps.begin());
            std::sort(gaps.begin() + 1, gaps.end());
            m_stride = gaps[gaps.size() / 2];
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
        // It grows slowly, so that one long silence does not let a wrong clock in.
        constexpr double weight = 0.1;
        m_stride +=
            m_believed > 0 ? weight * (std::clamp(time - m_latest, 0.0, usualStrides * m_stride) - m_stride) : 0;
        believe(time);
    }
}

double FeedClock::end() const {
    return m_ahead.empty() ? now() : std::max(now(), std::ranges::max(m_ahead));
}

} // namespace lw::rules
