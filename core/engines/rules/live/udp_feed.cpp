#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/line_parser.h"
#include "core/engines/rules/engine/intake.h"
#include "core/engines/rules/language/text_builtins.h"
#include "core/engines/rules/live/feed.h"
#include "core/io/output/growing_file.h"

#include <QNetworkProxy>
#include <QUdpSocket>

#include <condition_variable>
#include <future>
#include <thread>

namespace lw::rules {
namespace {

class SocketFeed : public UdpFeed {
public:
    explicit SocketFeed(const ListenSettings& settings) : m_settings(settings), m_parser(settings.time) {
        std::promise<quint16> bound;
        std::future<quint16> port = bound.get_future();
        m_receiver =
            std::jthread([this](const std::stop_token& stop, std::promise<quint16> promise) { receive(stop, promise); },
                         std::move(bound));
        m_port = port.get();
        m_origin = settings.recording.isEmpty() ? Tr::tr("port %1").arg(m_port) : settings.recording;
        if (!settings.recording.isEmpty()) {
            m_recording.emplace(settings.recording);
        }
    }

    quint16 port() const override { return m_port; }

    std::optional<DataKind> kind() const override { return m_settings.kind; }

    qint64 silence() const override { return m_silence.latest(); }

    void close() override {
        if (m_receiver.request_stop()) {
            m_receiver.join();
        }
    }

    FeedLosses losses() const override {
        FeedLosses losses = m_losses;
        losses.dropped = m_dropped;
        return losses;
    }

    std::optional<Records> next(const Program& program) override {
        if (m_unwritable) {
            throw Error(*m_unwritable);
        }
        std::vector<std::string> datagrams = m_held.empty() ? take() : std::exchange(m_held, {});
        m_silence.endWait(!datagrams.empty());
        if (datagrams.empty()) {
            const bool isOver = !m_receiver.joinable() || m_silence.exceeds(m_settings.idleSeconds);
            return isOver ? std::nullopt : std::optional(Records());
        }
        if (!m_settings.kind) {
            learnKind(std::move(datagrams), program);
            return Records();
        }
        Records records;
        for (std::string& datagram : datagrams) {
            if (RecordPointer record = recordOf(datagram, program)) {
                records.push_back(std::move(record));
            }
        }
        if (m_recording) {
            // These records are passed on first, as some of them may be in the recording.
            m_unwritable = attempt([this] { m_recording->append(std::exchange(m_unrecorded, {})); }).error;
        }
        return records;
    }

private:
    void receive(const std::stop_token& stop, std::promise<quint16>& bound) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        const QHostAddress address(m_settings.address);
        if (address.isNull() || !socket.bind(address, m_settings.port, QAbstractSocket::DontShareAddress)) {
            const QString cause =
                address.isNull() ? Tr::tr("The address is not a valid IP address") : socket.errorString();
            bound.set_exception(
                std::make_exception_ptr(Error(Tr::tr("Cannot listen on %1, port %2: %3.")
                                                  .arg(m_settings.address, QString::number(m_settings.port), cause))));
            return;
        }
        socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, int(16 * limits::mebibyte));
        bound.set_value(socket.localPort());

        constexpr int mostInOneGo = 50'000;
        std::string buffer(std::numeric_limits<quint16>::max(), '\0');
        for (bool isLast = false; !isLast;) {
            isLast = stop.stop_requested();
            socket.waitForReadyRead(isLast ? 0 : int(patience.count()));
            for (int count = 0; count < mostInOneGo && socket.hasPendingDatagrams(); ++count) {
                if (const qint64 size = socket.readDatagram(buffer.data(), qint64(buffer.size())); size >= 0) {
                    enqueue(std::string_view(buffer).substr(0, std::size_t(size)));
                }
            }
        }
    }

    void enqueue(std::string_view datagram) {
        const std::scoped_lock lock(m_mutex);
        if (m_waitingBytes > limits::backlogBytes) {
            ++m_dropped;
            return;
        }
        m_waitingBytes += qint64(datagram.size() + sizeof(std::string));
        m_waiting.emplace_back(trimmed(datagram));
        m_arrived.notify_one();
    }

    std::vector<std::string> take() {
        std::unique_lock lock(m_mutex);
        if (m_arrived.wait_for(lock, patience, [&] { return !m_waiting.empty(); })) {
            // A few more milliseconds make runs of a useful length, and leave the processor to the receiver.
            lock.unlock();
            std::this_thread::sleep_for(patience / 10);
            lock.lock();
        }
        m_waitingBytes = 0;
        return std::exchange(m_waiting, {});
    }

    void learnKind(std::vector<std::string> datagrams, const Program& program) {
        for (auto at = datagrams.begin(); at != datagrams.end(); ++at) {
            if (const auto record = parsed(*at, program)) {
                m_settings.kind = record->time ? DataKind::Stream : DataKind::Changes;
                datagrams.erase(datagrams.begin(), at);
                m_held = std::move(datagrams);
                return;
            }
        }
    }

    /// Null for a bad one, which is counted.
    std::shared_ptr<Record> parsed(std::string& line, const Program& program) {
        const std::size_t size = line.size();
        line.append(LineParser::padding, ' ');
        std::shared_ptr<Record> record;
        try {
            record = m_parser.parse(std::string_view(line).substr(0, size), m_settings.kind);
            if (!record->time) {
                patternOfChange(*record, program);
            }
        } catch (const Error& error) {
            ++m_losses.bad;
            m_losses.lastFault = error.cause();
            record.reset();
        }
        line.resize(size);
        return record;
    }

    RecordPointer recordOf(std::string& line, const Program& program) {
        auto record = parsed(line, program);
        if (!record) {
            return nullptr;
        }
        record->number = m_count++;
        record->file = m_origin;
        record->line = m_count;
        if (m_recording) {
            // In valid JSON a line end can only be white space.
            std::ranges::replace(line, '\n', ' ');
            m_unrecorded.append(QByteArrayView(line)).append('\n');
        }
        return record;
    }

    ListenSettings m_settings;
    quint16 m_port = 0;
    QString m_origin;
    std::optional<io::GrowingFile> m_recording;
    QByteArray m_unrecorded;
    std::optional<Error> m_unwritable;
    LineParser m_parser;
    qint64 m_count = 0;
    /// Those from the one that decided the kind, until the next call.
    std::vector<std::string> m_held;
    FeedLosses m_losses;
    WallSilence m_silence;

    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::vector<std::string> m_waiting;
    qint64 m_waitingBytes = 0;
    std::atomic<qint64> m_dropped = 0;
    /// Last, so that it ends before what it uses.
    std::jthread m_receiver;
};

} // namespace

std::unique_ptr<UdpFeed> listenOn(const ListenSettings& settings) {
    return std::make_unique<SocketFeed>(settings);
}

} // namespace lw::rules
