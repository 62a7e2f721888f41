#pragma once

#include <QtNumeric>

#include <vector>

namespace lw::rules {

/// Tells the time of a live feed, in milliseconds, from its records and from the silence between them. A record moves
/// it on at once, unless that would be a leap. It leaps, either way, only when enough records in a row agree, so that
/// a device with a wrong clock closes nobody's windows.
class FeedClock {
public:
    /// A record that is further than this from the feed's time is not believed by itself.
    static constexpr double tolerance = 60'000;
    static constexpr std::size_t witnessesOfLeap = 8;

    void observe(double time);
    /// Says that this much more time has passed by the wall clock.
    void pass(double milliseconds) { m_silence += milliseconds; }

    /// These are minus infinity before the first record.
    double now() const { return m_latest + m_silence; }
    double latestRecord() const { return m_latest; }
    /// Returns the time at the end of the feed, when nothing can contradict its last records any more.
    double end() const;

private:
    void believe(double time);

    double m_latest = -qInf();
    double m_silence = 0;
    /// This is the usual time from one record to the next. Where records are rare, a few such gaps are no leap.
    double m_stride = 0;
    std::size_t m_believed = 0;
    /// The times of the latest records, as long as each was far ahead, or each far behind.
    std::vector<double> m_ahead;
    std::vector<double> m_behind;
};

} // namespace lw::rules
