#include "core/handover/file_import.h"

#include "core/analyses/analyses.h"
#include "core/analyses/requirements/requirements_import.h"
#include "core/analyses/requirements/review.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/analyses/rf2/release_import.h"
#include "core/analyses/rf2/release_run.h"
#include "core/analyses/rules/rules_import.h"
#include "core/analyses/rules/rules_run.h"
#include "core/analyses/trace/file_roles.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/store/item_store.h"
#include "core/store/setting_edits.h"

namespace lw::handover {
namespace {

QString analysisWithRole(const QString& role) {
    QStringList known;
    for (const analyses::AnalysisOutline& outline : analyses::analysisOutlines()) {
        for (const Parameter::Choice& each : outline.roles) {
            if (each.key == role) {
                return outline.name;
            }
            known << each.key;
        }
    }
    throw Error(Tr::tr("\"%1\" is not the role of an input. The roles are: %2.").arg(role, known.join(", ")));
}

QString analysisOf(const FileImport& request) {
    QStringList named{request.analysis};
    for (const store::Input& input : request.inputs) {
        named << analysisWithRole(input.role);
    }
    for (const QString& path : request.analysis.isEmpty() ? request.paths : QStringList()) {
        if (rf2::isRf2Input(path)) {
            named << analyses::releaseAnalysis;
        } else if (analyses::isRulesFile(path)) {
            named << analyses::rulesAnalysis;
        } else if (analyses::isTraceFile(path)) {
            named << analyses::traceAnalysis;
        }
    }
    named.removeAll(QString());
    named.removeDuplicates();
    if (named.size() > 1) {
        throw Error(
            Tr::tr("These files are for several analyses: %1. Import those of one at a time.").arg(named.join(", ")));
    }
    return named.value(0, analyses::requirementsAnalysis);
}

QVariant typedSetting(const Parameter& parameter, const QStringList& values) {
    if (values == QStringList{QString()}) {
        return {};
    }
    if (parameter.byDefault.typeId() == QMetaType::QStringList) {
        return values;
    }
    if (values.size() > 1) {
        throw Error(Tr::tr("The setting %1 is given more than once. Give it one value.").arg(parameter.key));
    }
    if (parameter.byDefault.typeId() == QMetaType::Bool && values[0] != u"true" && values[0] != u"false") {
        throw Error(Tr::tr("%1 must be true or false, not \"%2\".").arg(parameter.key, values[0]));
    }
    if (parameter.key == u"ids" && values[0].contains(u"://")) {
        // Refuses an address that holds a password, which must never be stored.
        return rf2::checkedServiceAddress(values[0]).toString();
    }
    return parameter.checked(values[0]);
}

/// One import, step by step.
class Importing {
public:
    Importing(const FileImport& request, store::Draft& draft, const std::function<void(const QStringList&)>& say)
        : m_request(request), m_outline(analyses::outlineOf(analysisOf(request))), m_draft(draft), m_say(say) {}

    store::Edit run() {
        const QList<store::Input> before = inputs();
        if (m_outline.name == analyses::requirementsAnalysis) {
            std::ranges::for_each(m_request.inputs, [this](const store::Input& input) { takeCandidates(input.path); });
            takeSettings({});
            std::ranges::for_each(m_request.paths, [this](const QString& path) { takeRequirements(path); });
            if (!m_draft.state.items->live()->empty() && !m_request.settings.isEmpty()) {
                requirements::scopeOf(*m_draft.state.items->live(), settings());
            }
        } else if (!m_request.source.isEmpty()) {
            throw Error(Tr::tr("Only requirements have a source, and these files are for %1.").arg(m_outline.title));
        } else if (m_request.followsRenumbered) {
            throw Error(
                Tr::tr("Only requirements can follow a renumbering, and these files are for %1.").arg(m_outline.title));
        } else if (m_outline.name == analyses::releaseAnalysis) {
            takeRelease();
        } else if (m_outline.name == analyses::rulesAnalysis) {
            takeRules();
        } else {
            takeGraphs();
        }
        tellInputs(before);
        return m_reversals.empty() ? store::Edit() : store::inSequence(m_reversals);
    }

private:
    QList<store::Input> inputs() const { return m_draft.state.inputs.value(m_outline.name); }
    QVariantMap settings() const { return m_draft.state.settings.value(m_outline.name); }

    void apply(const store::Edit& edit) {
        if (store::Edit reversal = edit.apply(m_draft); reversal.apply) {
            m_reversals.insert(m_reversals.begin(), std::move(reversal));
        }
    }

    void takeSettings(const QVariantMap& reading) {
        QMap<QString, QStringList> given;
        for (const auto& [key, value] : reading.asKeyValueRange()) {
            given[key] << value.toString();
        }
        for (const QString& setting : m_request.settings) {
            if (!setting.contains(u'=')) {
                throw Error(Tr::tr("A setting is given as KEY=VALUE."));
            }
            given[setting.section(u'=', 0, 0)] << setting.section(u'=', 1);
        }
        // The method decides which other settings there are.
        if (given.contains("method")) {
            const QVariant before = settings().value("method");
            takeSetting("method", given.take("method"));
            if (settings().value("method") != before) {
                apply(store::changeSettings(m_outline.name, {{"matched-from", {}}, {"modified-from", {}}}));
            }
        }
        for (const auto& [key, values] : given.asKeyValueRange()) {
            takeSetting(key, values);
        }
    }

    void takeSetting(const QString& key, const QStringList& values) {
        const Parameters parameters = m_outline.parameters(settings());
        const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
        if (parameter == parameters.end()) {
            QStringList keys;
            std::ranges::transform(parameters, std::back_inserter(keys), &Parameter::key);
            throw Error(
                Tr::tr("%1 has no setting \"%2\". Its settings are: %3.").arg(m_outline.title, key, keys.join(", ")));
        }
        apply(store::changeSettings(m_outline.name, {{key, typedSetting(*parameter, values)}}));
        m_say({Tr::tr("%1, setting %2: %3")
                   .arg(m_outline.title, key, analyses::spellSetting(parameter->valueIn(settings())))});
    }

    void takeCandidates(const QString& path) {
        apply(store::changeSettings(m_outline.name, analyses::settingsForCandidates(path)));
        apply(analyses::setItemCandidates(path));
    }

    void takeRequirements(const QString& path) {
        if (analyses::isItemCandidates(path)) {
            takeCandidates(path);
            return;
        }
        const store::ProjectState& state = m_draft.state;
        const analyses::RequirementsImport import =
            analyses::readRequirements(m_request, path, state, m_draft.progress);
        for (const QString& line : import.lines) {
            m_say({QStringLiteral("%1: %2").arg(path, line)});
        }
        apply(import.edit);
        m_draft.state.review =
            analyses::Review::of(state.items->live(), *state.history, state.settings, state.review.get());
    }

    /// The chosen take the places of those that have their roles. Any without a checksum gets it.
    void replaceInputs(QList<store::Input> kept, const QList<store::Input>& chosen) {
        kept.removeIf(
            [&](const store::Input& old) { return std::ranges::count(chosen, old.role, &store::Input::role) > 0; });
        kept << chosen;
        for (store::Input& input : kept) {
            if (input.checksum.isEmpty()) {
                input = store::Input::at(input.role, input.path, m_draft.progress);
            }
        }
        apply(store::setInputs(m_outline.name, kept));
    }

    void takeRelease() {
        QList<store::Input> standing = inputs();
        const bool bringsFiles = !m_request.paths.isEmpty() || !m_request.inputs.isEmpty();
        if (bringsFiles &&
            standing.removeIf([](const store::Input& input) { return input.path.startsWith(u':'); }) > 0) {
            apply(store::changeSettings(analyses::releaseAnalysis, {{"date", {}}, {"namespace", {}}, {"ids", {}}}));
        }
        QList<store::Input> chosen = m_request.inputs;
        std::vector<rf2::Survey> guessed;
        for (const QString& path : m_request.paths) {
            guessed.push_back(rf2::survey(path, m_draft.progress));
        }
        for (const store::Input& input : m_request.inputs) {
            const rf2::Survey survey = rf2::survey(input.path, m_draft.progress);
            apply(store::changeSettings(analyses::releaseAnalysis, analyses::settingsAfterImport(survey, input.role)));
        }
        for (const rf2::Survey& survey : guessed) {
            chosen.append({.role = analyses::likelyReleaseRole(survey, guessed, standing + m_request.inputs),
                           .path = survey.path});
            apply(store::changeSettings(analyses::releaseAnalysis,
                                        analyses::settingsAfterImport(survey, chosen.last().role)));
        }
        replaceInputs(standing, chosen);
        takeSettings(m_request.reading);
        analyses::ReleaseRequest::in(settings());
    }

    void takeRules() {
        takeSettings(m_request.reading);
        const analyses::RecordSource edited =
            m_request.inputs.isEmpty() ? analyses::sourceIn(settings()) : analyses::RecordSource::Files;
        const analyses::RulesImport import =
            analyses::importRulesFiles(m_request.paths, inputs(), edited, m_draft.progress);
        if (import.source != analyses::sourceIn(settings())) {
            apply(store::changeSettings(analyses::rulesAnalysis, {{"source", analyses::keyOf(import.source)}}));
        }
        const analyses::RuleTexts before(m_draft.state, import.source);
        apply(import.edit);
        replaceInputs(inputs(), m_request.inputs);
        const analyses::RuleTexts texts(m_draft.state, import.source);
        for (const analyses::RuleText which : analyses::allRuleTexts) {
            if (texts.text(which) != before.text(which)) {
                m_say({Tr::tr("%1: the project has the file's text now.").arg(labelOf(which))});
            }
        }
    }

    void takeGraphs() {
        QList<store::Input> guessed = analyses::withGuessedRoles(m_request.paths, inputs());
        for (const store::Input& input : std::as_const(guessed)) {
            if (input.role.isEmpty()) {
                throw Error({input.path}, Tr::tr("is a third file of its kind. Give its role with --input ROLE=FILE."));
            }
        }
        replaceInputs(guessed, m_request.inputs);
        takeSettings(m_request.reading);
        // As the window's preview does, this shows that the files can be read.
        if (!analyses::pathOf(inputs(), analyses::traceRoles::original).isEmpty() &&
            !analyses::pathOf(inputs(), analyses::traceRoles::perturbed).isEmpty()) {
            m_say(analyses::TraceCase(inputs(), settings(), nullptr, m_draft.progress).notes);
        }
    }

    void tellInputs(const QList<store::Input>& before) const {
        const QList<store::Input> after = inputs();
        for (const store::Input& input : after) {
            if (!before.contains(input)) {
                m_say({Tr::tr("%1, input %2: %3").arg(m_outline.title, input.role, input.path)});
            }
        }
        for (const store::Input& input : before) {
            if (std::ranges::count(after, input.path, &store::Input::path) == 0) {
                m_say({Tr::tr("%1, no longer an input: %2").arg(m_outline.title, input.path)});
            }
        }
    }

    const FileImport& m_request;
    analyses::AnalysisOutline m_outline;
    store::Draft& m_draft;
    const std::function<void(const QStringList&)>& m_say;
    std::vector<store::Edit> m_reversals;
};

} // namespace

store::Edit importFiles(FileImport request, std::function<void(const QStringList& lines)> say) {
    return {[request = std::move(request), say = std::move(say)](store::Draft& draft) {
        return Importing(request, draft, say).run();
    }};
}

} // namespace lw::handover
