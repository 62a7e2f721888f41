#pragma once

#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/live/feed.h"

namespace lw::rules {

/// Returns the stream whose records a feed brings, which is null if only rules over patterns take them. Throws Error if
/// the rules do not suit a feed.
const Stream* streamOfFeed(const Specification& specification);

/// Returns a sentence for each rule that cannot be judged before a feed has ended.
QStringList notesOnFeed(const Program& program);

/// Holds what one or more waits for a feed have brought: silence, records, and perhaps more silence.
struct Delivery {
    /// These are in milliseconds of the feed's own time.
    qint64 silenceBefore = 0;
    Records records;
    qint64 silenceAfter = 0;
    QStringList fields;

    /// Adds what the feed's last call of next() has given.
    void add(const Feed& feed, const Records& more);
    bool isEmpty() const { return records.empty() && silenceAfter == 0; }
};

/// A check that takes a feed's records, for rules of both kinds.
class FedCheck : public Check {
public:
    /// The tables stand beside the stream; any that is itself a stream is passed over. Throws Error.
    FedCheck(const Program& program, const Selection& selection, const Options& options,
             const std::vector<SharedTable>& tables, const Progress& progress);

    void deliver(const Delivery& delivery);

private:
    void passSilence(qint64 milliseconds);

    const Stream* m_stream;
    bool m_hasPatterns;
    /// This is the last record's time, if it showed the time of day at which it came.
    std::optional<qint64> m_punctualTime;
    qint64 m_silence = 0;
};

/// Checks a feed until it ends or `stop` is cancelled, and then drains. `publish` is called several times a second,
/// with the records that came since, and once more after the drain.
void follow(Feed& feed, const Program& program, FedCheck& check, const Progress& stop,
            const std::function<void(const Records&)>& publish);

} // namespace lw::rules
