#include "views/rules/live_feed.h"

#include "core/analyses/bridges/bridged_analyses.h"
#include "core/base/limits.h"
#include "core/base/parameter_lists.h"
#include "core/engines/rules/formats/data_input.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QStandardPaths>

namespace lw::views {
namespace {

/// Names the recording for as long as a feed is heard, so that it outlasts a project that is closed meanwhile.
constexpr QLatin1String recordingSection("rules-recording");

QString newRecordingPath() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recordings");
    folder.mkpath(".");
    return folder.filePath(QDateTime::currentDateTime().toString("'feed-'yyyyMMdd-HHmmss-zzz'.jsonl'"));
}

} // namespace

Parameters feedParameters() {
    return {{.key = "port",
             .label = Tr::tr("UDP port"),
             .help = Tr::tr("Linkwright listens on this port, for senders on this computer only (127.0.0.1). Enter 0 "
                            "to use any free port."),
             .byDefault = int(rules::ListenSettings::defaultPort),
             .maximum = 65535},
            {.key = "speed",
             .label = Tr::tr("Replay speed (×)"),
             .help = Tr::tr(
                 "How many times faster than real time the records are replayed. At 60, an hour takes a minute."),
             .byDefault = 60.0,
             .minimum = 0.01,
             .maximum = 1e6}};
}

LiveFeed::LiveFeed(Workspace& workspace) : m_workspace(workspace), m_adopting(workspace.jobs(), Jobs::Lane::Long) {
    constexpr int pollingInterval = 100;
    m_polling.setInterval(pollingInterval);
    connect(&m_polling, &QTimer::timeout, this, &LiveFeed::poll);
}

void LiveFeed::listen(const analyses::RuleCheck& draft, const QVariantMap& settings) {
    m_recording = newRecordingPath();
    auto feed = rules::listenOn({.port = quint16(settingOf(feedParameters(), "port", settings).toUInt()),
                                 .recording = m_recording,
                                 .kind = rules::kindOfLines(settings)});
    noteRecording(m_recording);
    m_origin = Tr::tr("Listening on port %1").arg(feed->port());
    start(std::move(feed), draft);
}

void LiveFeed::replay(const analyses::RuleCheck& draft, const QVariantMap& settings) {
    m_recording.clear();
    m_origin = Tr::tr("Replaying");
    start(rules::replayOf([left = draft.data->data.records]() mutable { return std::exchange(left, {}); },
                          settingOf(feedParameters(), "speed", settings).toDouble()),
          draft);
}

void LiveFeed::start(std::unique_ptr<rules::Feed> feed, const analyses::RuleCheck& draft) {
    m_live = std::make_unique<analyses::LiveCheck>(std::move(feed), draft);
    m_polling.start();
}

void LiveFeed::stop() {
    if (m_live) {
        m_live->stop();
    }
}

QString LiveFeed::status(bool awaitsLeaveForClasses) const {
    if (!m_live) {
        return {};
    }
    const analyses::LiveCheck::Snapshot now = snapshot();
    QStringList parts{Tr::plural("%1. %Ln {record has|records have} arrived.", now.records).arg(m_origin)};
    if (awaitsLeaveForClasses) {
        parts << Tr::tr("Records are kept but not checked until you choose Run the Classes.");
    } else if (now.failure) {
        parts << Tr::tr("Records are kept but not checked until this is corrected: %1").arg(now.failure->message());
    } else if (now.editedFrom > 0) {
        parts << Tr::tr("Until you stop the feed, the rules that you edited last are checked only from record %1 on.")
                     .arg(countText(now.editedFrom));
    }
    return (parts + now.losses.sentences()).join(u' ');
}

void LiveFeed::poll() {
    const analyses::LiveCheck::Snapshot last = snapshot();
    if (!last.end) {
        emit advanced();
        return;
    }
    m_polling.stop();
    m_live.reset();
    emit ended();
    if (last.end->error) {
        emit m_workspace.jobs().failed(*last.end->error);
    }
    if (m_recording.isEmpty()) {
        emit dataStays();
    } else if (last.records == 0 || last.records > limits::tableRows || last.end->error) {
        leaveRecording(last);
    } else {
        adoptRecording(last.losses.sentences());
    }
}

void LiveFeed::leaveRecording(const analyses::LiveCheck::Snapshot& last) {
    noteRecording({});
    emit dataStays();
    const QString path = QDir::toNativeSeparators(m_recording);
    if (last.records == 0) {
        QFile::remove(m_recording);
    } else if (last.end && last.end->error) {
        emit recordingLeft(Tr::tr("%1 The project keeps its earlier data. The received records are in %2.")
                               .arg(last.end->error->message(), path));
    } else {
        emit recordingLeft(Tr::tr("The project keeps its earlier data, because this tab can load at most %1 records. "
                                  "The received records are in %2, which you can check with linkwright-cli check.")
                               .arg(countText(limits::tableRows), path));
    }
}

void LiveFeed::adoptRecording(const QStringList& losses) {
    m_adopting.start(
        Tr::tr("Reading"),
        [path = m_recording](const Progress& progress) { return store::Input::at(analyses::dataRole, path, progress); },
        [this, losses](const store::Input& recording) {
            m_workspace.perform(Tr::tr("Use the Recording"), analyses::rulesAnalysis().import({.inputs = {recording}}));
            if (!isLive()) {
                noteRecording({});
            }
            if (!losses.isEmpty()) {
                emit recordingLeft(Tr::tr("The recording is incomplete. %1").arg(losses.join(u' ')));
            }
        },
        [this, path = QDir::toNativeSeparators(m_recording)](const Outcome&) {
            emit dataStays();
            emit recordingLeft(Tr::tr("The project keeps its earlier data. The received records are in %1.").arg(path));
        });
}

void LiveFeed::noteRecording(const QString& path) {
    m_workspace.setSettings(recordingSection, {{"path", path}});
}

void LiveFeed::followOpening() {
    m_adopting.cancel();
    m_polling.stop();
    m_live.reset();
    const QString path = m_workspace.state().settings.value(recordingSection).value("path").toString();
    // A project that is read-only may be listening in another window.
    if (path.isEmpty() || !m_workspace.state().readOnlyReason.isEmpty()) {
        return;
    }
    m_adopting.start(
        {}, [path](const Progress&) { return QFileInfo(path).size() > 0; },
        [this, path](bool hasRecords) {
            noteRecording({});
            if (hasRecords) {
                emit recordingLeft(Tr::tr("The project was closed while listening. The received records are in %1. "
                                          "Import that file to check them.")
                                       .arg(QDir::toNativeSeparators(path)));
            }
        });
}

} // namespace lw::views
