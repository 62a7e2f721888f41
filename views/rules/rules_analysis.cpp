#include "views/rules/rules_analysis.h"

#include "core/constraints/formats/data_input.h"
#include "core/constraints/options.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace lw::views {
namespace {

constexpr int typingPause = 250;
constexpr int burstPause = 2000;
constexpr int pollingInterval = 100;
/// Names the recording for as long as a feed is heard, so that it outlasts a project that is closed meanwhile.
constexpr QLatin1String recordingSection("rules-recording");

QString newRecordingPath() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recordings");
    folder.mkpath(".");
    return folder.filePath(QDateTime::currentDateTime().toString("'feed-'yyyyMMdd-HHmmss-zzz'.jsonl'"));
}

QVariantMap withoutFeedSettings(QVariantMap settings) {
    for (const Parameter& parameter : feedParameters()) {
        settings.remove(parameter.key);
    }
    return settings;
}

} // namespace

Parameters feedParameters() {
    return {{.key = "port",
             .label = Tr::tr("UDP port"),
             .help = Tr::tr("On this computer only (127.0.0.1). 0 takes a free one."),
             .byDefault = int(constraints::ListenSettings::defaultPort),
             .maximum = 65535},
            {.key = "speed",
             .label = Tr::tr("Replay speed"),
             .help = Tr::tr("So many times as fast as the records' own times."),
             .byDefault = 60.0,
             .minimum = 0.01,
             .maximum = 1e6}};
}

RulesAnalysis::RulesAnalysis(Workspace& workspace)
    : Analysis(workspace, project::rulesAnalysis,
               constraints::dataOptions() + constraints::checkingOptions() + feedParameters()),
      m_compiling(workspace.jobs(), Jobs::Lane::Quick), m_adopting(workspace.jobs(), Jobs::Lane::Long) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &RulesAnalysis::compile);
    m_polling.setInterval(pollingInterval);
    connect(&m_polling, &QTimer::timeout, this, &RulesAnalysis::followFeed);
}

RulesAnalysis::~RulesAnalysis() {
    saveTexts();
}

void RulesAnalysis::typeText(project::RuleText which, const QString& text) {
    if (text != m_texts.text(which)) {
        m_texts.setText(which, text);
        m_unsaved.insert(which, text);
        m_pause.start();
        if (m_burst.hasExpired() || !m_beforeBurst) {
            m_beforeBurst = m_run;
        }
        m_burst.setRemainingTime(burstPause);
    }
}

void RulesAnalysis::setFile(project::RuleText which, const QString& path) {
    saveTexts();
    m_texts.setFile(which, path);
    workspace().setSettings(m_texts.section(), m_texts.values());
}

void RulesAnalysis::saveTexts() {
    const auto typed = std::exchange(m_unsaved, {});
    if (typed.isEmpty()) {
        return;
    }
    if (workspace().state().readOnlyReason.isEmpty()) {
        workspace().perform(project::typingStep(m_texts.source()),
                            project::typeRuleTexts(m_texts.source(), typed, m_texts.edition()));
    } else {
        workspace().setSettings(m_texts.section(), m_texts.values());
    }
}

void RulesAnalysis::replaceTexts(const QString& step, const constraints::Sources& sources) {
    saveTexts();
    workspace().perform(step, project::changeRuleTexts(m_texts.source(), [sources](project::RuleTexts& texts) {
                            texts.setText(project::RuleText::Rules, sources.rules.text);
                            texts.setText(project::RuleText::Patterns, sources.patterns.text);
                            texts.setText(project::RuleText::Functions, sources.functions.text);
                        }));
}

project::RulesSetup RulesAnalysis::setup() const {
    project::RulesSetup setup =
        project::rulesSetupOf(m_texts, workspace().state().inputs.value(name()), withoutFeedSettings(settings()));
    setup.mayRunJava = classesToAllow().isEmpty();
    return setup;
}

constraints::Vocabulary RulesAnalysis::vocabulary() const {
    constraints::Vocabulary known;
    if (const project::SharedData& seen = isLive() && m_run ? m_run->now->data : data()) {
        known.fields = seen->fields;
        known.tables = seen->data.tables;
    }
    if (program()) {
        const constraints::Specification& specification = program()->specification();
        std::ranges::transform(specification.rules, std::back_inserter(known.rules), &constraints::Rule::id);
        std::ranges::transform(specification.patterns, std::back_inserter(known.patterns), &constraints::Pattern::id);
        for (const auto& [name, definition] : specification.predicates.library->definitions) {
            known.functions << name;
        }
    }
    return known;
}

void RulesAnalysis::followOpening() {
    m_adopting.cancel();
    m_polling.stop();
    m_live.reset();
    m_allowed.clear();
    m_draft = {};
    m_problem.reset();
    m_unsaved.clear();
    m_texts = project::RuleTexts(workspace().state());
    setRun(nullptr);
    emit textsReplaced();
    emit feedChanged();
    rerun();
    announceRecording();
}

void RulesAnalysis::followProject(const project::ProjectState& before) {
    const project::ProjectState& now = workspace().state();
    const bool replaced = project::RuleTexts(now).edition() != project::RuleTexts(before).edition();
    if (replaced) {
        m_beforeBurst.reset();
        m_texts = project::RuleTexts(now);
        for (const auto& [which, text] : std::as_const(m_unsaved).asKeyValueRange()) {
            m_texts.setText(which, text);
        }
        emit textsReplaced();
    }
    if (replaced || now.inputs.value(name()) != before.inputs.value(name())) {
        compile();
    }
    if (now.history != before.history) {
        emit verdictsChanged();
    }
}

void RulesAnalysis::followSettings(const QVariantMap& before) {
    if (withoutFeedSettings(before) != withoutFeedSettings(settings())) {
        compile();
    }
}

void RulesAnalysis::rerun() {
    m_beforeBurst.reset();
    m_requested.reset();
    compile();
}

void RulesAnalysis::compile() {
    m_pause.stop();
    saveTexts();
    m_compiling.start(
        {},
        [setup = setup(), loaded = data(), heard = m_live ? m_live->snapshot().kind : std::nullopt](const Progress&) {
            Compiled result{.draft = {.setup = setup, .data = loaded}, .origin = project::originOf(setup)};
            const constraints::Data outline =
                heard ? constraints::Data{.kind = *heard} : project::outlineOfUnread(setup);
            const bool isLoaded = !heard && loaded && loaded->origin == result.origin;
            result.problem =
                attempt([&] { result.draft.program = programOf(setup, isLoaded ? loaded->data : outline); }).error;
            return result;
        },
        [this](const Compiled& result) { takeCompiled(result); });
}

void RulesAnalysis::takeCompiled(const Compiled& result) {
    m_problem = result.problem;
    if (!m_problem) {
        m_draft = result.draft;
    }
    emit compiled();
    if (m_live) {
        m_live->change(m_draft);
    } else if (!data() || data()->origin != result.origin) {
        read(result.draft.setup, result.origin);
    } else if (!m_problem) {
        check();
    } else if (m_run && m_run->now->data != data()) {
        setRun(nullptr);
    }
}

void RulesAnalysis::read(const project::RulesSetup& setup, const QStringList& origin) {
    if (std::exchange(m_requested, origin) == origin) {
        return;
    }
    startRun(
        Tr::tr("Reading"), [setup](const Progress& progress) { return project::loadData(setup, progress); },
        [this](project::SharedData loaded) {
            m_requested.reset();
            m_draft.data = std::move(loaded);
            compile();
        });
}

void RulesAnalysis::check() {
    m_requested.reset();
    if (m_draft.setup.dataFiles.isEmpty() || !m_draft.setup.mayRunJava) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        Tr::tr("Checking"),
        [draft = m_draft, earlier = m_run, since = m_beforeBurst](const Progress& progress) {
            return project::runRules(draft, earlier, since, progress);
        },
        [this](project::SharedRulesRun run) {
            workspace().recordRun(run->summary());
            setRun(std::move(run));
        });
}

void RulesAnalysis::setRun(project::SharedRulesRun run) {
    m_run = std::move(run);
    emit runChanged();
}

QList<project::Input> RulesAnalysis::classes() const {
    QList<project::Input> inputs = workspace().state().inputs.value(name());
    inputs.removeIf([](const project::Input& input) { return input.role == project::dataRole; });
    return inputs;
}

QStringList RulesAnalysis::classesToAllow() const {
    QStringList paths;
    for (const project::Input& input : classes()) {
        if (!m_allowed.contains(input)) {
            paths << input.path;
        }
    }
    return paths;
}

void RulesAnalysis::allowClasses() {
    m_allowed = classes();
    compile();
}

void RulesAnalysis::listen() {
    startFeed([this] {
        m_recording = newRecordingPath();
        const constraints::ListenSettings wanted{.port = quint16(feedParameters()[0].valueIn(settings()).toUInt()),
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
                                     feedParameters()[1].valueIn(settings()).toDouble());
    });
}

void RulesAnalysis::startFeed(const std::function<std::unique_ptr<constraints::Feed>()>& makeFeed) {
    stopRun();
    m_requested.reset();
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
    if (!classes().isEmpty()) {
        parts << Tr::tr("The Java classes check them when you stop.");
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
        rerun();
        return;
    }
    if (last.records == 0 || last.records > limits::tableRows || last.end->error) {
        noteRecording({});
        rerun();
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
        [this](const project::Input& recording) {
            workspace().perform(Tr::tr("Use the Recording"), project::setInputs(name(), classes() << recording));
            noteRecording({});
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
