#include "core/engines/rules/live/feed.h"

#include <thread>

namespace lw::rules {
namespace {

class ReplayFeed : public Feed {
public:
    ReplayFeed(std::function<Records()> read, double speed, QStringList fields = {})
        : m_read(std::move(read)), m_speed(speed), m_fields(std::move(fields)) {}

    QStringList fields() const override { return m_fields; }
    qint64 silence() const override { return m_silence; }
    void close() override { m_isClosed = true; }

    std::optional<Records> next(const Program& /*program*/) override {
        if (m_at == m_records.size() && !m_isClosed) {
            m_records = m_read();
            m_at = 0;
        }
        if (m_records.empty() || m_isClosed) {
            return std::nullopt;
        }
        if (const Milliseconds wait = untilDue(*m_records[m_at]); wait.count() > 0) {
            std::this_thread::sleep_for(std::clamp<Milliseconds>(wait, patience / 10, patience));
        }
        passSilence();
        Records due;
        while (m_at < m_records.size() && due.size() < mostAtOnce && untilDue(*m_records[m_at]).count() <= 0) {
            m_reached = m_records[m_at]->time;
            due.push_back(m_records[m_at++]);
        }
        return due;
    }

private:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    /// However late this is called, the time stays short of the next record's, so a replay finds what its file does.
    void passSilence() {
        const Record& next = *m_records[m_at];
        m_silence = 0;
        if (m_reached && next.time) {
            const auto left = qint64(std::clamp(untilDue(next).count() * m_speed, 1.0, 1e15));
            m_silence = std::max<qint64>(*next.time - left - *m_reached, 0);
            *m_reached += m_silence;
        }
    }

    Milliseconds untilDue(const Record& record) {
        const qint64 time = record.time.value_or(record.number);
        if (!m_firstTime) {
            m_firstTime = time;
            m_start = std::chrono::steady_clock::now();
        }
        return Milliseconds(double(time - *m_firstTime) / m_speed) - (std::chrono::steady_clock::now() - m_start);
    }

    std::function<Records()> m_read;
    double m_speed;
    QStringList m_fields;
    Records m_records;
    std::size_t m_at = 0;
    bool m_isClosed = false;
    std::optional<qint64> m_firstTime;
    /// The time of the last record, and the silence since.
    std::optional<qint64> m_reached;
    qint64 m_silence = 0;
    std::chrono::steady_clock::time_point m_start;
};

} // namespace

std::unique_ptr<Feed> replayOf(std::function<Records()> read, double speed) {
    return std::make_unique<ReplayFeed>(std::move(read), speed);
}

std::unique_ptr<Feed> replayOf(SharedTable stream, double speed) {
    QStringList fields = stream->fields();
    auto read = [stream = std::move(stream), row = std::size_t(0)]() mutable {
        Records records;
        for (; row < stream->rowCount() && records.size() < Feed::mostAtOnce; ++row) {
            records.push_back(stream->record(row));
        }
        return records;
    };
    return std::make_unique<ReplayFeed>(std::move(read), speed, std::move(fields));
}

} // namespace lw::rules
