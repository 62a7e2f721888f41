// How RulesAnalysis starts and ends a feed, and what becomes of its recording.
#include "core/base/limits.h"
#include "core/base/parameter_lists.h"
#include "core/constraints/formats/data_input.h"
#include "core/project/constraints/rules_import.h"
#include "views/rules/rules_analysis.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QFileInfo>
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
             .help = Tr::tr("On this computer only (127.0.0.1). 0 takes a free one."),
             .byDefault = int(constraints::ListenSettings::defaultPort),
             .maximum = 65535},
            {.key = "speed",
             .label = Tr::tr("Replay speed (×)"),
             .help = Tr::tr("So many times as fast as the records' own times."),
             .byDefault = 60.0,
             .minimum = 0.01,
             .maximum = 1e6}};
}

void RulesAnalysis::listen() {
    startFeed([this] {
        m_recording = newRecordingPath();
        const constraints::ListenSettings wanted{.port =
                                                     quint16(settingOf(feedParameters(), "port", settings()).toUInt()),
                                                 .recording = m_recording,
                                                 .kind = constraints::kindOfLines(settings())};
        auto feed = listenOn(wanted);
        noteRecording(m_recording);
        m_feedOrigin = Tr::tr("Listening on port %1").arg(feed->port());
        return feed;
    });
}

void RulesAnalysis::replay() {
    startFeed([this] {
        m_recording.clear();
        m_feedOrigin = Tr::tr("Replaying");
        return constraints::replayOf([left = data()->data.records]() mutable { return std::exchange(left, {}); },
                                     settingOf(feedParameters(), "speed", settings()).toDouble());
    });
}

void RulesAnalysis::startFeed(const std::function<std::unique_ptr<constraints::Feed>()>& makeFeed) {
    stopRun();
    m_requested.reset();
    m_checked = {};
    if (const Outcome outcome = attempt([&] { m_live = std::make_unique<project::LiveCheck>(makeFeed(), m_draft); });
        outcome.error) {
        emit failed(outcome.error->message());
        return;
    }
    m_polling.start();
    setRun(nullptr);
    emit feedChanged();
}

void RulesAnalysis::stopFeed() {
    if (m_live) {
        m_live->stop();
    }
}

QString RulesAnalysis::feedStatus() const {
    if (!m_live) {
        return {};
    }
    const project::LiveCheck::Snapshot snapshot = m_live->snapshot();
    QStringList parts{Tr::tr("%1. Records: %2.").arg(m_feedOrigin, countText(snapshot.records))};
    if (!classesToAllow().isEmpty()) {
        parts << Tr::tr("They are only recorded until you choose Run the Classes.");
    } else if (snapshot.failure) {
        parts << Tr::tr("They are only recorded until this is mended: %1").arg(snapshot.failure->message());
    } else if (snapshot.editedFrom > 0) {
        parts << Tr::tr("The rules that were edited last apply from record %1 on, until you stop.")
                     .arg(countText(snapshot.editedFrom));
    }
    return (parts + snapshot.losses.sentences()).join(u' ');
}

void RulesAnalysis::followFeed() {
    const project::LiveCheck::Snapshot snapshot = m_live->snapshot();
    if (snapshot.end) {
        endFeed(snapshot);
    } else if (snapshot.run && snapshot.run != m_run) {
        setRun(snapshot.run);
    }
    if (m_live && snapshot.kind != m_heard) {
        compile();
    }
    emit feedChanged();
}

void RulesAnalysis::endFeed(const project::LiveCheck::Snapshot& last) {
    m_polling.stop();
    m_live.reset();
    // It may have been for the feed's kind of data.
    m_compiling.cancel();
    if (last.end->error) {
        emit workspace().jobs().failed(*last.end -> error);
    }
    if (m_recording.isEmpty()) {
        restart();
        return;
    }
    if (last.records == 0 || last.records > limits::tableRows || last.end->error) {
        noteRecording({});
        restart();
        const QString path = QDir::toNativeSeparators(m_recording);
        if (last.records == 0) {
            QFile::remove(m_recording);
        } else if (last.end->error) {
            emit recordingLeft(
                Tr::tr("%1 The data stays as it was. What was heard is in %2.").arg(last.end->error->message(), path));
        } else {
            emit recordingLeft(
                Tr::tr("The data stays as it was, as the window holds at most %1 records. What was heard is in "
                       "%2, which linkwright-cli check reads.")
                    .arg(countText(limits::tableRows), path));
        }
        return;
    }
    m_adopting.start(
        Tr::tr("Reading"),
        [path = m_recording](const Progress& progress) {
            return project::Input::at(project::dataRole, path, progress);
        },
        [this, losses = last.losses.sentences()](const project::Input& recording) {
            workspace().perform(Tr::tr("Use the Recording"), project::addRulesInputs({recording}));
            if (!isLive()) {
                noteRecording({});
            }
            if (!losses.isEmpty()) {
                emit recordingLeft(Tr::tr("Not all that came is in the recording. %1").arg(losses.join(u' ')));
            }
        },
        [this, path = QDir::toNativeSeparators(m_recording)](const Outcome&) {
            restart();
            emit recordingLeft(Tr::tr("The data stays as it was. What was heard is in %1.").arg(path));
        });
}

void RulesAnalysis::noteRecording(const QString& path) {
    workspace().setSettings(recordingSection, {{"path", path}});
}

void RulesAnalysis::announceRecording() {
    const QString path = workspace().state().settings.value(recordingSection).value("path").toString();
    // A project that is read-only may be listening in another window.
    if (path.isEmpty() || !workspace().state().readOnlyReason.isEmpty()) {
        return;
    }
    m_adopting.start(
        {}, [path](const Progress&) { return QFileInfo(path).size() > 0; },
        [this, path](bool hasRecords) {
            noteRecording({});
            if (hasRecords) {
                emit recordingLeft(
                    Tr::tr("The project was closed while listening. What was heard is in %1. Import it to check it.")
                        .arg(QDir::toNativeSeparators(path)));
            }
        });
}

} // namespace lw::views
