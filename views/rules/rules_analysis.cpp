#include "views/rules/rules_analysis.h"

#include "core/analyses/requirements/search/traced_sets.h"
#include "core/analyses/rules/rule_statements.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {
namespace {

constexpr int typingPause = 150;
constexpr int burstPause = 2000;

} // namespace

RulesAnalysis::RulesAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::rulesAnalysis(), feedParameters()), m_texts(workspace),
      m_compiling(workspace.jobs(), Jobs::Lane::Quick), m_own(workspace), m_feed(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &RulesAnalysis::compile);
    connect(&m_own, &OwnRecords::changed, this, [this](analyses::RecordSource changed) {
        if (changed == source()) {
            m_own.read(setup(), data());
        }
    });
    connect(&m_own, &OwnRecords::loaded, this, &RulesAnalysis::takeData);
    connect(&m_own, &OwnRecords::failed, this, [this](const QString& message) {
        // The list would be of records that the project no longer has.
        m_cycle.takeData(nullptr);
        stopRun();
        setRun(nullptr);
        emit failed(message);
    });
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
        changeSettings({{keys::source, keyOf(source)}});
    }
}

bool RulesAnalysis::lacksData() const {
    return !analyses::hasRecordsOf(workspace().state(), source());
}

void RulesAnalysis::typeText(const QString& text) {
    if (text != this->text()) {
        keepLastValidTexts();
        m_texts.type(text);
        m_pause.start();
        if (m_burst.hasExpired() || !m_beforeBurst) {
            m_beforeBurst = m_run;
        }
        m_burst.setRemainingTime(burstPause);
    }
}

void RulesAnalysis::replaceText(const QString& step, const QString& text) {
    emit growing();
    m_texts.replace(step, text);
}

void RulesAnalysis::appendText(const QString& step, const QString& addition) {
    replaceText(step, analyses::joinedRuleTexts(text(), addition));
}

void RulesAnalysis::keepLastValidTexts() {
    const QVariantMap valid = analyses::valuesOf(m_cycle.draft().setup.sources);
    if (program() && !program()->rules().empty() &&
        valid != workspace().state().settings.value(m_texts.shown().lastValidSection())) {
        workspace().setSettings(m_texts.shown().lastValidSection(), valid);
    }
}

analyses::RulesSetup RulesAnalysis::setup() const {
    store::ProjectState typed = state();
    typed.settings.insert(m_texts.shown().section(), m_texts.shown().values());
    typed.settings[name()].insert(keys::source, keyOf(source()));
    return analyses::rulesAnalysis().resolve(typed, {.mayRunCode = classesToAllow().isEmpty()}).setup;
}

analyses::SharedResult RulesAnalysis::result() const {
    return m_run ? std::make_shared<analyses::JudgedFindings>(m_run->now, workspace().state().history) : nullptr;
}

FieldsOfData RulesAnalysis::fieldsOfData() const {
    const analyses::SharedData& seen = isLive() && m_run ? m_run->now->data : data();
    return seen ? seen->fieldsOfData : FieldsOfData();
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
    m_own.cancel();
    m_cycle = {};
    stopRun();
    setRun(nullptr);
    emit textReplaced();
    emit m_own.doubtChanged();
    restart();
}

void RulesAnalysis::followProject(const store::ProjectState& before) {
    const store::ProjectState& now = workspace().state();
    const std::optional<analyses::RecordSource> replaced = m_texts.followProject(before);
    if (replaced == source()) {
        m_beforeBurst.reset();
        emit textReplaced();
    }
    if (replaced == source() || now.inputs.value(name()) != before.inputs.value(name())) {
        compile();
    }
    if (replaced) {
        // Undo and redo lead back to what they changed.
        chooseSource(*replaced);
    }
    const auto setsIn = [](const store::ProjectState& state) {
        return analyses::coverageSettings(state.settings.value(analyses::requirementsName));
    };
    if (std::exchange(m_shownReview, workspace().review()) != workspace().review() || setsIn(now) != setsIn(before)) {
        emit m_own.changed(analyses::RecordSource::Requirements);
    }
    if (now.history != before.history) {
        emit verdictsChanged();
    }
}

void RulesAnalysis::followSettings(const QVariantMap& before) {
    if (analyses::sourceIn(settings()) != source()) {
        startOver();
        // From now on the shipped rules are the project's own, and a later version's do not take their place.
        if (workspace().state().settings.value(m_texts.shown().section()).isEmpty()) {
            workspace().setSettings(m_texts.shown().section(), m_texts.shown().values());
        }
    } else if (const QStringList keys = analyses::keysOf(type().parameters({}));
               analyses::withOnly(before, keys) != analyses::withOnly(settings(), keys)) {
        compile();
    }
}

void RulesAnalysis::rerun() {
    m_own.rerunOrigin(source());
    restart();
}

void RulesAnalysis::restart() {
    m_beforeBurst.reset();
    m_cycle.restart();
    compile();
}

void RulesAnalysis::compile() {
    m_pause.stop();
    m_texts.save();
    m_heard = isLive() ? m_feed.snapshot().kind : std::nullopt;
    m_compiling.start(
        {},
        [setup = setup(), loaded = data(), heard = m_heard,
         lastValid = program() ? analyses::valuesOf(m_cycle.draft().setup.sources)
                               : workspace().state().settings.value(m_texts.shown().lastValidSection())](
            const Progress&) { return analyses::compileTexts(setup, lastValid, loaded, heard); },
        [this](const analyses::CompiledTexts& result) { takeCompiled(result); });
}

void RulesAnalysis::takeCompiled(const analyses::CompiledTexts& result) {
    using enum analyses::CheckCycle::Step;
    m_cycle.takeCompiled(result);
    if (problem()) {
        keepLastValidTexts();
    }
    emit compiled();
    if (isLive()) {
        m_feed.change(m_cycle.draft());
    } else if (const auto step = m_cycle.nextStep(result, m_run.get()); step == Read) {
        read(result.reading);
    } else if (step == Check) {
        check();
    } else if (step == Clear) {
        setRun(nullptr);
    }
}

void RulesAnalysis::read(const analyses::RulesSetup& setup) {
    if (setup.source != analyses::RecordSource::Files) {
        m_own.read(setup, data());
        return;
    }
    startRun(
        Tr::tr("Reading"),
        [setup](const Progress& progress) { return freedElsewhere(analyses::loadData(setup, progress)); },
        [this](analyses::SharedData loaded) { takeData(std::move(loaded)); });
}

void RulesAnalysis::takeData(analyses::SharedData loaded) {
    const bool isOther = loaded != data();
    m_cycle.takeData(std::move(loaded));
    if (isOther) {
        compile();
    }
}

void RulesAnalysis::check() {
    const bool hasData = source() == analyses::RecordSource::Files ? !m_cycle.draft().setup.dataFiles.isEmpty()
                                                                   : data()->itemOf && !lacksData();
    if (!hasData || !m_cycle.draft().setup.mayRunJava) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        Tr::tr("Checking"),
        [draft = m_cycle.draft(), earlier = m_run, since = m_beforeBurst](const Progress& progress) {
            return analyses::runRules(draft, earlier, since, progress);
        },
        [this](analyses::SharedRulesRun run) {
            workspace().recordRun(run->summary());
            setRun(std::move(run));
        });
}

void RulesAnalysis::listen() {
    startFeed([this] { m_feed.listen(m_cycle.draft(), settings()); });
}

void RulesAnalysis::follow() {
    startFeed([this] { m_feed.follow(m_cycle.draft()); });
}

void RulesAnalysis::replay() {
    startFeed([this] { m_feed.replay(m_cycle.draft(), settings()); });
}

void RulesAnalysis::startFeed(const std::function<void()>& start) {
    stopRun();
    m_cycle.restart();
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
