#include "core/base/tr.h"
#include "core/engines/rules/data/follower.h"
#include "core/engines/rules/live/feed.h"

namespace lw::rules {
namespace {

class FileFeed : public Feed {
public:
    FileFeed(const DataSource& source, double idleSeconds, int threads)
        : m_file(source.files.value(0)), m_follower(source, threads), m_idleSeconds(idleSeconds) {}

    void close() override { m_isClosed = true; }
    std::optional<DataKind> kind() const override { return m_kind; }
    QStringList fields() const override { return m_fields; }
    qint64 silence() const override { return m_silence.latest(); }

    FeedLosses losses() const override {
        return {.bad = m_follower.skippedCount(),
                .lastFault = m_follower.lastFault(),
                .areLines = true,
                .restarts = m_follower.restartCount()};
    }

    std::optional<Records> next(const Program& /*program*/) override {
        if (!m_run && !m_isClosed) {
            m_run = m_follower.next(patience);
            m_row = 0;
        }
        // A line that has not grown for a while is whole, and its writer merely ends lines before the next one.
        constexpr double secondsOfWriting = 0.5;
        if (!m_run && (m_silence.exceeds(m_idleSeconds) || (m_isClosed && m_silence.exceeds(secondsOfWriting)))) {
            m_isClosed = true;
            m_run = m_follower.takeLastLine();
            m_row = 0;
        }
        m_silence.endWait(m_run != nullptr);
        if (!m_run) {
            return m_isClosed || m_follower.hasEnded() ? std::nullopt : std::optional(Records());
        }
        if (m_run->kind() == DataKind::Tables) {
            throw Error({m_file}, Tr::tr("can be followed only if its records have times. Declare it as a stream, or "
                                         "name its time column with --time."));
        }
        m_fields = m_run->fields();
        Records records;
        if (std::exchange(m_kind, m_run->kind())) {
            for (; m_row < m_run->rowCount() && records.size() < mostAtOnce; ++m_row) {
                records.push_back(m_run->record(m_row));
            }
            m_run = m_row < m_run->rowCount() ? m_run : nullptr;
        }
        return records;
    }

private:
    QString m_file;
    Follower m_follower;
    double m_idleSeconds;
    SharedTable m_run;
    QStringList m_fields;
    std::size_t m_row = 0;
    std::optional<DataKind> m_kind;
    WallSilence m_silence;
    bool m_isClosed = false;
};

} // namespace

std::unique_ptr<Feed> followFile(const DataSource& source, double idleSeconds, int threads) {
    return std::make_unique<FileFeed>(source, idleSeconds, threads);
}

} // namespace lw::rules
