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

/// Rules know their data by its file's name, so the recording of a declared stream has a folder of its own.
QString newRecordingPath(const rules::Stream* stream) {
    const QString stem = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recordings/" +
                         QDateTime::currentDateTime().toString("'feed-'yyyyMMdd-HHmmss-zzz");
    const QString path = (stream ? stem + u'/' + QString(stream->name).replace(u'/', u'_') : stem) + ".jsonl";
    QFileInfo(path).dir().mkpath(".");
    return path;
}

bool isFileOf(const QString& stream, const QString& path) {
    const QString name = rules::dataNameOf(path);
    return name == stream || stream.compare(rules::withoutDateStamp(name), Qt::CaseInsensitive) == 0;
}

QString timeFieldOf(const analyses::RuleCheck& draft) {
    const std::vector<rules::Stream>& streams = draft.program->specification().streams;
    return streams.empty() ? draft.setup.settings.value(keys::time).toString() : streams.front().timeFields.join(u',');
}

rules::SharedTable loadedStreamOf(const analyses::RuleCheck& draft) {
    const std::vector<rules::Stream>& streams = draft.program->specification().streams;
    const std::vector<rules::SharedTable>& sets = draft.data->data.sets;
    const auto found =
        streams.empty() ? sets.end() : std::ranges::find(sets, streams.front().name, &rules::DataTable::name);
    return found != sets.end() && (*found)->kind() == rules::DataKind::Stream ? *found : nullptr;
}

} // namespace

std::optional<rules::DataSource> fileToFollow(const analyses::RuleCheck& draft) {
    const std::vector<rules::Stream>& streams = draft.program->specification().streams;
    QStringList files = draft.setup.dataFiles;
    files.removeIf([&](const QString& file) { return !streams.empty() && !isFileOf(streams.front().name, file); });
    if (files.size() != 1 || files.first().startsWith(u':') || rules::isWorkbookFile(files.first()) ||
        files.first().endsWith(u".gz", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    return rules::DataSource{rules::dataNameOf(files.first()), files, timeFieldOf(draft), {}, draft.setup.settings};
}

bool canReplay(const analyses::RuleCheck& draft) {
    if (!draft.data || draft.data->data.kind != draft.program->specification().kind) {
        return false;
    }
    const rules::Records& records = draft.data->data.records;
    // The rows of a table beside a stream of patterns are among its records, and cannot come by a feed.
    return loadedStreamOf(draft) || (!records.empty() && draft.data->data.tables.isEmpty());
}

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
    const rules::Stream* stream = streamOfFeed(draft.program->specification());
    m_recording = newRecordingPath(stream);
    auto feed = rules::listenOn({.port = quint16(settingOf(feedParameters(), "port", settings).toUInt()),
                                 .recording = m_recording,
                                 .kind = stream ? rules::DataKind::Stream : rules::kindOfLines(settings),
                                 .time = timeFieldOf(draft)});
    noteRecording(m_recording);
    m_stream = stream ? stream->name : QString();
    m_origin = Tr::tr("Listening on port %1").arg(feed->port());
    start(std::move(feed), draft);
}

void LiveFeed::follow(const analyses::RuleCheck& draft) {
    streamOfFeed(draft.program->specification());
    if (const auto source = fileToFollow(draft)) {
        m_recording.clear();
        m_origin = Tr::tr("Following %1").arg(QFileInfo(source->files.first()).fileName());
        start(followFile(*source, 0, 1), draft);
    }
}

void LiveFeed::replay(const analyses::RuleCheck& draft, const QVariantMap& settings) {
    streamOfFeed(draft.program->specification());
    m_recording.clear();
    m_origin = Tr::tr("Replaying");
    const double speed = settingOf(feedParameters(), "speed", settings).toDouble();
    const rules::SharedTable stream = loadedStreamOf(draft);
    start(stream
              ? replayOf(stream, speed)
              : rules::replayOf([left = draft.data->data.records]() mutable { return std::exchange(left, {}); }, speed),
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
        if (last.losses.restarts > 0) {
            emit recordingLeft(
                Tr::tr("The file was emptied or replaced while it was followed, so the list now has only "
                       "the records that it still holds. To see the earlier findings again, import the "
                       "rotated file too."));
        }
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
        QDir().rmdir(QFileInfo(m_recording).path());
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
        [this, losses, stream = m_stream](const store::Input& recording) {
            QList<store::Input> inputs = m_workspace.state().inputs.value(analyses::rulesName);
            inputs.removeIf([&](const store::Input& input) {
                return input.role != analyses::dataRole || stream.isEmpty() || isFileOf(stream, input.path);
            });
            m_workspace.perform(Tr::tr("Use the Recording"),
                                analyses::rulesAnalysis().import({.inputs = inputs << recording}));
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
