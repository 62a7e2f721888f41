#include "views/rules/rules_analysis.h"

#include "core/constraints/formats/data_input.h"
#include "core/constraints/options.h"
#include "views/jobs/freed_elsewhere.h"

#include <QPointer>

namespace lw::views {
namespace {

constexpr int typingPause = 250;
constexpr int retryPause = 2000;
constexpr int burstPause = 2000;
constexpr int pollingInterval = 100;

QVariantMap withoutFeedSettings(QVariantMap settings) {
    for (const Parameter& parameter : feedParameters()) {
        settings.remove(parameter.key);
    }
    return settings;
}

/// For a feed that may be of either kind. Changes need no freshness and no matchers, so some texts suit only them.
std::shared_ptr<const constraints::Program> programForEitherKind(const project::RulesSetup& setup) {
    try {
        return programOf(setup, {.kind = constraints::DataKind::Stream});
    } catch (const Error&) {
        return programOf(setup, {.kind = constraints::DataKind::Changes});
    }
}

} // namespace

RulesAnalysis::RulesAnalysis(Workspace& workspace)
    : Analysis(workspace, project::rulesAnalysis,
               project::sourceOptions() + constraints::dataOptions() + constraints::checkingOptions() +
                   feedParameters()),
      m_compiling(workspace.jobs(), Jobs::Lane::Quick), m_readingOwn(workspace.jobs(), Jobs::Lane::Long),
      m_adopting(workspace.jobs(), Jobs::Lane::Long) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &RulesAnalysis::compile);
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryPause);
    connect(&m_retry, &QTimer::timeout, this, &RulesAnalysis::saveTexts);
    m_polling.setInterval(pollingInterval);
    connect(&m_polling, &QTimer::timeout, this, &RulesAnalysis::followFeed);
}

RulesAnalysis::~RulesAnalysis() {
    saveTexts();
}

void RulesAnalysis::chooseSource(project::RecordSource source) {
    if (!isLive() && source != m_source) {
        changeSettings({{"source", keyOf(source)}});
    }
}

void RulesAnalysis::follow(project::RecordSource source, Analysis& origin) {
    m_origins.insert(source, &origin);
    connect(&origin, &Analysis::stalenessChanged, this, &RulesAnalysis::doubtChanged);
    connect(&origin, &Analysis::failed, this, [this, source](const QString& message) {
        m_originFailures.insert(source, message);
        emit doubtChanged();
    });
}

QString RulesAnalysis::doubt() const {
    const Analysis* origin = m_origins.value(m_source);
    if (!origin || origin->staleness().isEmpty()) {
        return {};
    }
    return Tr::tr("These records are not the latest (%1: %2). %3")
        .arg(labelOf(m_source), origin->staleness(), m_originFailures.value(m_source))
        .trimmed();
}

void RulesAnalysis::setRelease(std::shared_ptr<const project::ReleaseRun> release) {
    m_own.release = std::move(release);
    followOwnData(project::RecordSource::Release);
}

void RulesAnalysis::setLabelling(std::shared_ptr<const project::Labelling> labelling) {
    m_own.labelling = std::move(labelling);
    followOwnData(project::RecordSource::Trace);
}

void RulesAnalysis::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    if (m_ownDataIsStale) {
        readOwnData();
    }
}

bool RulesAnalysis::lacksData() const {
    return !project::hasRecordsOf(workspace().state(), m_source);
}

void RulesAnalysis::typeText(project::RuleText which, const QString& text) {
    if (text != texts().text(which)) {
        m_texts.at(std::size_t(m_source)).setText(which, text);
        m_unsaved.insert(which, text);
        saveTexts();
        m_pause.start();
        if (m_burst.hasExpired() || !m_beforeBurst) {
            m_beforeBurst = m_run;
        }
        m_burst.setRemainingTime(burstPause);
    }
}

void RulesAnalysis::setFile(project::RuleText which, const QString& path) {
    saveTexts();
    m_texts.at(std::size_t(m_source)).setFile(which, path);
    workspace().setSettings(texts().section(), texts().values());
}

void RulesAnalysis::saveTexts() {
    const auto typed = std::exchange(m_unsaved, {});
    if (typed.isEmpty()) {
        return;
    }
    keepLastValidTexts();
    if (workspace().state().readOnlyReason.isEmpty()) {
        workspace().perform(project::typingStep(m_source), project::typeRuleTexts(m_source, typed, texts().edition()),
                            [self = QPointer(this), source = m_source, which = typed.keys()](bool succeeded) {
                                if (self) {
                                    self->followSaving(source, which, succeeded);
                                }
                            });
    } else {
        workspace().setSettings(texts().section(), texts().values());
    }
}

void RulesAnalysis::followSaving(project::RecordSource source, const QList<project::RuleText>& typed, bool succeeded) {
    if (!succeeded && source == m_source && workspace().isOpen()) {
        for (const project::RuleText which : typed) {
            m_unsaved.insert(which, texts().text(which));
        }
        m_retry.start();
    }
    emit unsavedChanged(!m_unsaved.isEmpty());
}

void RulesAnalysis::keepLastValidTexts() {
    const QVariantMap valid = project::valuesOf(m_draft.setup.sources);
    if (program() && !program()->rules().empty() &&
        valid != workspace().state().settings.value(texts().lastValidSection())) {
        workspace().setSettings(texts().lastValidSection(), valid);
    }
}

void RulesAnalysis::replaceTexts(const QString& step, const constraints::Sources& sources) {
    saveTexts();
    workspace().perform(step, project::changeRuleTexts(m_source, [sources](project::RuleTexts& texts) {
                            texts.setText(project::RuleText::Rules, sources.rules.text);
                            texts.setText(project::RuleText::Patterns, sources.patterns.text);
                            texts.setText(project::RuleText::Functions, sources.functions.text);
                        }));
}

project::RulesSetup RulesAnalysis::setup() const {
    project::RulesSetup setup =
        project::rulesSetupOf(texts(), workspace().state().inputs.value(name()), withoutFeedSettings(settings()));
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
    m_unsaved.clear();
    emit unsavedChanged(false);
    for (const project::RecordSource each : project::allRecordSources) {
        m_texts.at(std::size_t(each)) = project::RuleTexts(workspace().state(), each);
    }
    startOver();
    emit feedChanged();
    announceRecording();
}

/// With the source that the settings name.
void RulesAnalysis::startOver() {
    m_source = project::sourceIn(settings());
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

void RulesAnalysis::followProject(const project::ProjectState& before) {
    const project::ProjectState& now = workspace().state();
    if (now.readOnlyReason.isEmpty() && !before.readOnlyReason.isEmpty()) {
        // Save As has taken along what was typed meanwhile.
        emit unsavedChanged(!m_unsaved.isEmpty());
    }
    std::optional<project::RecordSource> replaced;
    for (project::RuleTexts& each : m_texts) {
        if (now.settings.value(each.section()) != before.settings.value(each.section())) {
            const project::RuleTexts stored(now, each.source());
            if (stored.edition() != project::RuleTexts(before, each.source()).edition()) {
                each = stored;
                replaced = each.source();
            }
        }
    }
    if (replaced == m_source) {
        m_beforeBurst.reset();
        for (const auto& [which, text] : std::as_const(m_unsaved).asKeyValueRange()) {
            m_texts.at(std::size_t(m_source)).setText(which, text);
        }
        emit textsReplaced();
    }
    if (replaced == m_source || now.inputs.value(name()) != before.inputs.value(name())) {
        compile();
    }
    if (replaced) {
        // Undo and redo lead back to what they changed.
        chooseSource(*replaced);
    }
    if (now.review != before.review) {
        followOwnData(project::RecordSource::Requirements);
    }
    if (now.history != before.history) {
        emit verdictsChanged();
    }
}

void RulesAnalysis::followSettings(const QVariantMap& before) {
    if (project::sourceIn(settings()) != m_source) {
        saveTexts();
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
    if (Analysis* origin = m_origins.value(m_source)) {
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

RulesAnalysis::Compiled RulesAnalysis::compiledFrom(project::RulesSetup setup, const QVariantMap& lastValid,
                                                    const project::SharedData& loaded,
                                                    std::optional<constraints::DataKind> heard) {
    Compiled result{.draft = {.setup = setup, .data = loaded}, .origin = project::originOf(setup)};
    const bool awaitsFeed = setup.source == project::RecordSource::Files && setup.dataFiles.isEmpty() &&
                            !constraints::kindOfLines(setup.settings);
    const auto compile = [&] {
        if (heard) {
            result.draft.program = programOf(setup, {.kind = *heard});
        } else if (awaitsFeed) {
            result.draft.program = programForEitherKind(setup);
        } else if (loaded && loaded->origin == result.origin) {
            result.draft.program = programOf(setup, loaded->data);
        } else {
            result.draft.program = programOf(setup, project::outlineOfUnread(setup));
        }
        result.draft.setup = setup;
    };
    result.problem = attempt(compile).error;
    setup.sources = project::withTexts(setup.sources, lastValid);
    if (result.problem && !setup.sources.rules.text.isEmpty()) {
        attempt(compile);
    }
    return result;
}

void RulesAnalysis::compile() {
    m_pause.stop();
    saveTexts();
    m_heard = m_live ? m_live->snapshot().kind : std::nullopt;
    m_compiling.start(
        {},
        [setup = setup(), loaded = data(), heard = m_heard,
         lastValid = program() ? project::valuesOf(m_draft.setup.sources)
                               : workspace().state().settings.value(texts().lastValidSection())](const Progress&) {
            return compiledFrom(setup, lastValid, loaded, heard);
        },
        [this](const Compiled& result) { takeCompiled(result); });
}

void RulesAnalysis::takeCompiled(const Compiled& result) {
    m_problem = result.problem;
    if (result.draft.program) {
        m_draft = result.draft;
    }
    if (m_problem) {
        keepLastValidTexts();
    }
    emit compiled();
    if (m_live) {
        m_live->change(m_draft);
    } else if (!data() || data()->origin != result.origin) {
        read(result.draft.setup, result.origin);
    } else if (!m_problem || (result.draft.program && (m_checked.data != data() || m_checked.setup != m_draft.setup))) {
        check();
    } else if (!result.draft.program && m_run && m_run->now->data != data()) {
        setRun(nullptr);
    }
}

void RulesAnalysis::read(const project::RulesSetup& setup, const QStringList& origin) {
    if (std::exchange(m_requested, origin) == origin) {
        return;
    }
    if (setup.source != project::RecordSource::Files) {
        readOwnData();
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

void RulesAnalysis::followOwnData(project::RecordSource changed) {
    if (changed == m_source) {
        readOwnData();
    }
}

void RulesAnalysis::readOwnData() {
    m_ownDataIsStale = !m_isWatched;
    if (!m_isWatched) {
        return;
    }
    project::OwnResults results = m_own;
    results.review = workspace().state().review;
    m_readingOwn.start(
        Tr::tr("Reading"),
        [results, setup = setup(), earlier = data()](const Progress& progress) {
            project::LoadedData loaded = project::ownDataOf(results, setup.source, setup.settings, progress);
            loaded.origin = project::originOf(setup);
            // Most decisions change no record, and the list then stays as it is.
            return earlier && project::isSame(*earlier, loaded)
                       ? earlier
                       : freedElsewhere(std::make_shared<const project::LoadedData>(std::move(loaded)));
        },
        [this](project::SharedData loaded) {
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
        m_source == project::RecordSource::Files ? !m_draft.setup.dataFiles.isEmpty() : data()->itemOf && !lacksData();
    if (!hasData || !m_draft.setup.mayRunJava) {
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
    inputs.removeIf([this](const project::Input& input) {
        return input.role == project::dataRole || m_source != project::RecordSource::Files;
    });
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

} // namespace lw::views
