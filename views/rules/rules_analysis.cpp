#include "views/rules/rules_analysis.h"

#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/options.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {
namespace {

constexpr int typingPause = 250;
constexpr int burstPause = 2000;

QVariantMap withoutFeedSettings(QVariantMap settings) {
    for (const Parameter& parameter : feedParameters()) {
        settings.remove(parameter.key);
    }
    return settings;
}

} // namespace

RulesAnalysis::RulesAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::rulesAnalysis,
               analyses::sourceOptions() + rules::dataOptions() + rules::checkingOptions() + feedParameters()),
      m_texts(workspace), m_compiling(workspace.jobs(), Jobs::Lane::Quick),
      m_readingOwn(workspace.jobs(), Jobs::Lane::Long), m_feed(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &RulesAnalysis::compile);
    connect(&m_feed, &LiveFeed::advanced, this, &RulesAnalysis::followFeed);
    connect(&m_feed, &LiveFeed::dataStays, this, &RulesAnalysis::restart);
    connect(&m_feed, &LiveFeed::ended, this, [this] {
        // It may have been for the feed's kind of data.
        m_compiling.cancel();
        emit feedChanged();
    });
}

void RulesAnalysis::chooseSource(analyses::RecordSource source) {
    if (!isLive() && source != m_texts.source()) {
        changeSettings({{"source", keyOf(source)}});
    }
}

void RulesAnalysis::follow(analyses::RecordSource source, Analysis& origin) {
    m_origins.insert(source, &origin);
    connect(&origin, &Analysis::stalenessChanged, this, &RulesAnalysis::doubtChanged);
    connect(&origin, &Analysis::failed, this, [this, source](const QString& message) {
        m_originFailures.insert(source, message);
        emit doubtChanged();
    });
}

QString RulesAnalysis::doubt() const {
    const Analysis* origin = m_origins.value(source());
    if (!origin || origin->staleness().isEmpty()) {
        return {};
    }
    return Tr::tr("These records are not the latest (%1: %2). %3")
        .arg(labelOf(source()), origin->staleness(), m_originFailures.value(source()))
        .trimmed();
}

void RulesAnalysis::setRelease(std::shared_ptr<const analyses::ReleaseRun> release) {
    m_own.release = std::move(release);
    followOwnData(analyses::RecordSource::Release);
}

void RulesAnalysis::setLabelling(std::shared_ptr<const analyses::Labelling> labelling) {
    m_own.labelling = std::move(labelling);
    followOwnData(analyses::RecordSource::Trace);
}

void RulesAnalysis::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    if (m_ownDataIsStale) {
        readOwnData();
    }
}

bool RulesAnalysis::lacksData() const {
    return !analyses::hasRecordsOf(workspace().state(), source());
}

void RulesAnalysis::typeText(analyses::RuleText which, const QString& text) {
    if (text != texts().text(which)) {
        keepLastValidTexts();
        m_texts.type(which, text);
        m_pause.start();
        if (m_burst.hasExpired() || !m_beforeBurst) {
            m_beforeBurst = m_run;
        }
        m_burst.setRemainingTime(burstPause);
    }
}

void RulesAnalysis::keepLastValidTexts() {
    const QVariantMap valid = analyses::valuesOf(m_draft.setup.sources);
    if (program() && !program()->rules().empty() &&
        valid != workspace().state().settings.value(texts().lastValidSection())) {
        workspace().setSettings(texts().lastValidSection(), valid);
    }
}

analyses::RulesSetup RulesAnalysis::setup() const {
    analyses::RulesSetup setup =
        analyses::rulesSetupOf(texts(), workspace().state().inputs.value(name()), withoutFeedSettings(settings()));
    setup.mayRunJava = classesToAllow().isEmpty();
    return setup;
}

rules::Vocabulary RulesAnalysis::vocabulary() const {
    rules::Vocabulary known;
    if (const analyses::SharedData& seen = isLive() && m_run ? m_run->now->data : data()) {
        known.fields = seen->fields;
        known.tables = seen->data.tables;
    }
    if (program()) {
        const rules::Specification& specification = program()->specification();
        std::ranges::transform(specification.rules, std::back_inserter(known.rules), &rules::Rule::id);
        std::ranges::transform(specification.patterns, std::back_inserter(known.patterns), &rules::Pattern::id);
        for (const auto& [name, definition] : specification.predicates.library->definitions) {
            known.functions << name;
        }
    }
    return known;
}

void RulesAnalysis::followOpening() {
    m_feed.followOpening();
    m_allowed.clear();
    m_texts.followOpening();
    startOver();
    emit feedChanged();
}

/// With the source that the settings name.
void RulesAnalysis::startOver() {
    m_texts.showSource(analyses::sourceIn(settings()));
    m_readingOwn.cancel();
    m_ownDataIsStale = false;
    m_draft = {};
    m_problem.reset();
    stopRun();
    setRun(nullptr);
    emit textsReplaced();
    emit doubtChanged();
    restart();
}

void RulesAnalysis::followProject(const store::ProjectState& before) {
    const store::ProjectState& now = workspace().state();
    const std::optional<analyses::RecordSource> replaced = m_texts.followProject(before);
    if (replaced == source()) {
        m_beforeBurst.reset();
        emit textsReplaced();
    }
    if (replaced == source() || now.inputs.value(name()) != before.inputs.value(name())) {
        compile();
    }
    if (replaced) {
        // Undo and redo lead back to what they changed.
        chooseSource(*replaced);
    }
    if (now.review != before.review) {
        followOwnData(analyses::RecordSource::Requirements);
    }
    if (now.history != before.history) {
        emit verdictsChanged();
    }
}

void RulesAnalysis::followSettings(const QVariantMap& before) {
    if (analyses::sourceIn(settings()) != source()) {
        startOver();
        // From now on the shipped rules are the project's own, and a later version's do not take their place.
        if (workspace().state().settings.value(texts().section()).isEmpty()) {
            workspace().setSettings(texts().section(), texts().values());
        }
    } else if (withoutFeedSettings(before) != withoutFeedSettings(settings())) {
        compile();
    }
}

void RulesAnalysis::rerun() {
    if (Analysis* origin = m_origins.value(source())) {
        origin->rerun();
    }
    restart();
}

void RulesAnalysis::restart() {
    m_beforeBurst.reset();
    m_requested.reset();
    m_checked = {};
    compile();
}

void RulesAnalysis::compile() {
    m_pause.stop();
    m_texts.save();
    m_heard = isLive() ? m_feed.snapshot().kind : std::nullopt;
    m_compiling.start(
        {},
        [setup = setup(), loaded = data(), heard = m_heard,
         lastValid = program() ? analyses::valuesOf(m_draft.setup.sources)
                               : workspace().state().settings.value(texts().lastValidSection())](const Progress&) {
            return analyses::compileTexts(setup, lastValid, loaded, heard);
        },
        [this](const analyses::CompiledTexts& result) { takeCompiled(result); });
}

void RulesAnalysis::takeCompiled(const analyses::CompiledTexts& result) {
    m_problem = result.problem;
    if (result.draft.program) {
        m_draft = result.draft;
    }
    if (m_problem) {
        keepLastValidTexts();
    }
    emit compiled();
    if (isLive()) {
        m_feed.change(m_draft);
    } else if (!data() || data()->origin != result.origin) {
        read(result.draft.setup, result.origin);
    } else if (!m_problem || (result.draft.program && (m_checked.data != data() || m_checked.setup != m_draft.setup))) {
        check();
    } else if (!result.draft.program && m_run && m_run->now->data != data()) {
        setRun(nullptr);
    }
}

void RulesAnalysis::read(const analyses::RulesSetup& setup, const QStringList& origin) {
    if (std::exchange(m_requested, origin) == origin) {
        return;
    }
    if (setup.source != analyses::RecordSource::Files) {
        readOwnData();
        return;
    }
    startRun(
        Tr::tr("Reading"), [setup](const Progress& progress) { return analyses::loadData(setup, progress); },
        [this](analyses::SharedData loaded) {
            m_requested.reset();
            m_draft.data = std::move(loaded);
            compile();
        });
}

void RulesAnalysis::followOwnData(analyses::RecordSource changed) {
    if (changed == source()) {
        readOwnData();
    }
}

void RulesAnalysis::readOwnData() {
    m_ownDataIsStale = !m_isWatched;
    if (!m_isWatched) {
        return;
    }
    analyses::OwnResults results = m_own;
    results.review = workspace().state().review;
    m_readingOwn.start(
        Tr::tr("Reading"),
        [results, setup = setup(), earlier = data()](const Progress& progress) {
            analyses::LoadedData loaded = analyses::ownDataOf(results, setup.source, setup.settings, progress);
            loaded.origin = analyses::originOf(setup);
            // Most decisions change no record, and the list then stays as it is.
            return earlier && analyses::isSame(*earlier, loaded)
                       ? earlier
                       : freedElsewhere(std::make_shared<const analyses::LoadedData>(std::move(loaded)));
        },
        [this](analyses::SharedData loaded) {
            m_requested.reset();
            if (loaded != data()) {
                m_draft.data = std::move(loaded);
                compile();
            }
        },
        [this](const Outcome& outcome) {
            // The list would be of records that the project no longer has.
            m_draft.data.reset();
            stopRun();
            setRun(nullptr);
            emit failed(outcome.error ? outcome.error->message() : QString());
        });
}

void RulesAnalysis::check() {
    m_requested.reset();
    m_checked = m_draft;
    const bool hasData =
        source() == analyses::RecordSource::Files ? !m_draft.setup.dataFiles.isEmpty() : data()->itemOf && !lacksData();
    if (!hasData || !m_draft.setup.mayRunJava) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        Tr::tr("Checking"),
        [draft = m_draft, earlier = m_run, since = m_beforeBurst](const Progress& progress) {
            return analyses::runRules(draft, earlier, since, progress);
        },
        [this](analyses::SharedRulesRun run) {
            workspace().recordRun(run->summary());
            setRun(std::move(run));
        });
}

void RulesAnalysis::listen() {
    startFeed([this] { m_feed.listen(m_draft, settings()); });
}

void RulesAnalysis::replay() {
    startFeed([this] { m_feed.replay(m_draft, settings()); });
}

void RulesAnalysis::startFeed(const std::function<void()>& start) {
    stopRun();
    m_requested.reset();
    m_checked = {};
    if (const Outcome outcome = attempt(start); outcome.error) {
        emit failed(outcome.error->message());
        return;
    }
    setRun(nullptr);
    emit feedChanged();
}

void RulesAnalysis::followFeed() {
    const analyses::LiveCheck::Snapshot snapshot = m_feed.snapshot();
    if (snapshot.run && snapshot.run != m_run) {
        setRun(snapshot.run);
    }
    if (snapshot.kind != m_heard) {
        compile();
    }
    emit feedChanged();
}

void RulesAnalysis::setRun(analyses::SharedRulesRun run) {
    m_run = std::move(run);
    emit runChanged();
}

QList<store::Input> RulesAnalysis::classes() const {
    QList<store::Input> inputs = workspace().state().inputs.value(name());
    inputs.removeIf([this](const store::Input& input) {
        return input.role == analyses::dataRole || source() != analyses::RecordSource::Files;
    });
    return inputs;
}

QStringList RulesAnalysis::classesToAllow() const {
    QStringList paths;
    for (const store::Input& input : classes()) {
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

} // namespace lw::views
