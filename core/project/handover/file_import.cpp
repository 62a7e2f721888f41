#include "core/project/handover/file_import.h"

#include "core/base/tr.h"
#include "core/project/constraints/rules_import.h"
#include "core/project/constraints/rules_run.h"
#include "core/project/graphs/file_roles.h"
#include "core/project/graphs/pin_decisions.h"
#include "core/project/graphs/trace_run.h"
#include "core/project/handover/analyses.h"
#include "core/project/handover/requirements_import.h"
#include "core/project/handover/setting_edits.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/review.h"
#include "core/project/requirements/spark_candidates.h"
#include "core/project/rf2/release_import.h"
#include "core/project/rf2/release_run.h"
#include "core/requirements/search_settings.h"
#include "core/rf2/ids/id_source.h"

namespace lw::project {
namespace {

QString analysisWithRole(const QString& role) {
    QStringList known;
    for (const AnalysisOutline& outline : analysisOutlines()) {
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
    for (const Input& input : request.inputs) {
        named << analysisWithRole(input.role);
    }
    for (const QString& path : request.analysis.isEmpty() ? request.paths : QStringList()) {
        if (rf2::isRf2Input(path)) {
            named << releaseAnalysis;
        } else if (isRulesFile(path)) {
            named << rulesAnalysis;
        } else if (isTraceFile(path)) {
            named << traceAnalysis;
        }
    }
    named.removeAll(QString());
    named.removeDuplicates();
    if (named.size() > 1) {
        throw Error(
            Tr::tr("These files are for several analyses: %1. Import those of one at a time.").arg(named.join(", ")));
    }
    return named.value(0, requirementsAnalysis);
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
    Importing(const FileImport& request, Draft& draft, const std::function<void(const QStringList&)>& say)
        : m_request(request), m_outline(outlineOf(analysisOf(request))), m_draft(draft), m_say(say) {}

    Edit run() {
        const QList<Input> before = inputs();
        if (m_outline.name == requirementsAnalysis) {
            std::ranges::for_each(m_request.inputs, [this](const Input& input) { takeCandidates(input.path); });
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
        } else if (m_outline.name == releaseAnalysis) {
            takeRelease();
        } else if (m_outline.name == rulesAnalysis) {
            takeRules();
        } else {
            takeGraphs();
        }
        tellInputs(before);
        return m_reversals.empty() ? Edit() : inSequence(m_reversals);
    }

private:
    QList<Input> inputs() const { return m_draft.state.inputs.value(m_outline.name); }
    QVariantMap settings() const { return m_draft.state.settings.value(m_outline.name); }

    void apply(const Edit& edit) {
        if (Edit reversal = edit.apply(m_draft); reversal.apply) {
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
                apply(changeSettings(m_outline.name, {{"matched-from", {}}, {"modified-from", {}}}));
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
        apply(changeSettings(m_outline.name, {{key, typedSetting(*parameter, values)}}));
        m_say({Tr::tr("%1, setting %2: %3").arg(m_outline.title, key, spellSetting(parameter->valueIn(settings())))});
    }

    void takeCandidates(const QString& path) {
        apply(changeSettings(m_outline.name, settingsForCandidates(path)));
        apply(setItemCandidates(path));
    }

    void takeRequirements(const QString& path) {
        if (isItemCandidates(path)) {
            takeCandidates(path);
            return;
        }
        const ProjectState& state = m_draft.state;
        const RequirementsImport import = readRequirements(m_request, path, state, m_draft.progress);
        for (const QString& line : import.lines) {
            m_say({QStringLiteral("%1: %2").arg(path, line)});
        }
        apply(import.edit);
        m_draft.state.review = Review::of(state.items->live(), *state.history, state.settings, state.review.get());
    }

    /// The chosen take the places of those that have their roles. Any without a checksum gets it.
    void replaceInputs(QList<Input> kept, const QList<Input>& chosen) {
        kept.removeIf([&](const Input& old) { return std::ranges::count(chosen, old.role, &Input::role) > 0; });
        kept << chosen;
        for (Input& input : kept) {
            if (input.checksum.isEmpty()) {
                input = Input::at(input.role, input.path, m_draft.progress);
            }
        }
        apply(setInputs(m_outline.name, kept));
    }

    void takeRelease() {
        QList<Input> standing = inputs();
        const bool bringsFiles = !m_request.paths.isEmpty() || !m_request.inputs.isEmpty();
        if (bringsFiles && standing.removeIf([](const Input& input) { return input.path.startsWith(u':'); }) > 0) {
            apply(changeSettings(releaseAnalysis, {{"date", {}}, {"namespace", {}}, {"ids", {}}}));
        }
        QList<Input> chosen = m_request.inputs;
        std::vector<rf2::Survey> guessed;
        for (const QString& path : m_request.paths) {
            guessed.push_back(rf2::survey(path, m_draft.progress));
        }
        for (const Input& input : m_request.inputs) {
            const rf2::Survey survey = rf2::survey(input.path, m_draft.progress);
            apply(changeSettings(releaseAnalysis, settingsAfterImport(survey, input.role)));
        }
        for (const rf2::Survey& survey : guessed) {
            chosen.append(
                {.role = likelyReleaseRole(survey, guessed, standing + m_request.inputs), .path = survey.path});
            apply(changeSettings(releaseAnalysis, settingsAfterImport(survey, chosen.last().role)));
        }
        replaceInputs(standing, chosen);
        takeSettings(m_request.reading);
        ReleaseRequest::in(settings());
    }

    void takeRules() {
        takeSettings(m_request.reading);
        const RecordSource edited = m_request.inputs.isEmpty() ? sourceIn(settings()) : RecordSource::Files;
        const RulesImport import = importRulesFiles(m_request.paths, inputs(), edited, m_draft.progress);
        if (import.source != sourceIn(settings())) {
            apply(changeSettings(rulesAnalysis, {{"source", keyOf(import.source)}}));
        }
        const RuleTexts before(m_draft.state, import.source);
        apply(import.edit);
        replaceInputs(inputs(), m_request.inputs);
        const RuleTexts texts(m_draft.state, import.source);
        for (const RuleText which : allRuleTexts) {
            if (texts.text(which) != before.text(which)) {
                m_say({Tr::tr("%1: the project has the file's text now.").arg(labelOf(which))});
            }
        }
    }

    void takeGraphs() {
        QList<Input> guessed = withGuessedRoles(m_request.paths, inputs());
        for (const Input& input : std::as_const(guessed)) {
            if (input.role.isEmpty()) {
                throw Error({input.path}, Tr::tr("is a third file of its kind. Give its role with --input ROLE=FILE."));
            }
        }
        replaceInputs(guessed, m_request.inputs);
        takeSettings(m_request.reading);
        // As the window's preview does, this shows that the files can be read.
        if (!pathOf(inputs(), traceRoles::original).isEmpty() && !pathOf(inputs(), traceRoles::perturbed).isEmpty()) {
            m_say(TraceCase(inputs(), settings(), nullptr, m_draft.progress).notes);
        }
    }

    void tellInputs(const QList<Input>& before) const {
        const QList<Input> after = inputs();
        for (const Input& input : after) {
            if (!before.contains(input)) {
                m_say({Tr::tr("%1, input %2: %3").arg(m_outline.title, input.role, input.path)});
            }
        }
        for (const Input& input : before) {
            if (std::ranges::count(after, input.path, &Input::path) == 0) {
                m_say({Tr::tr("%1, no longer an input: %2").arg(m_outline.title, input.path)});
            }
        }
    }

    const FileImport& m_request;
    AnalysisOutline m_outline;
    Draft& m_draft;
    const std::function<void(const QStringList&)>& m_say;
    std::vector<Edit> m_reversals;
};

} // namespace

Edit importFiles(FileImport request, std::function<void(const QStringList& lines)> say) {
    return {[request = std::move(request), say = std::move(say)](Draft& draft) {
        return Importing(request, draft, say).run();
    }};
}

} // namespace lw::project
