#include "views/shell/analysis.h"

namespace lw::views {

Analysis::Analysis(Workspace& workspace, const analyses::AnalysisType& type, Parameters parameters)
    : m_workspace(workspace), m_type(type), m_parameters(std::move(parameters)),
      m_running(workspace.jobs(), Jobs::Lane::Long) {
    connect(&workspace, &Workspace::opened, this, [this] {
        stopRun();
        m_unsaved.clear();
        loadSettings();
        followOpening();
        emit settingsChanged();
    });
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (!m_workspace.isSaving()) {
            m_unsaved.clear();
        }
        // An import or a merge, or taking one back, changes settings too.
        if (const QVariantMap stored = m_workspace.state().settings.value(name()); stored != m_settings) {
            reloadSettings();
        }
        followProject(before);
    });
}

void Analysis::loadSettings() {
    m_settings =
        analyses::allowedBy(m_parameters, m_type.setupIn(m_workspace.state(), {.settings = m_unsaved}).settings);
}

void Analysis::reloadSettings() {
    const QVariantMap before = m_settings;
    loadSettings();
    if (m_settings != before) {
        emit settingsChanged();
        followSettings(before);
    }
}

store::ProjectState Analysis::state() const {
    store::ProjectState state = m_workspace.state();
    state.settings.insert(name(), m_settings);
    return state;
}

void Analysis::import(const QString& step, analyses::ImportRequest request) {
    m_workspace.import(step, m_type.import(std::move(request)));
}

void Analysis::changeSettings(const QVariantMap& changes) {
    if (const QVariantMap all = m_type.entailed(m_settings, changes);
        store::withChanges(m_settings, all) != m_settings) {
        m_unsaved.insert(all);
        m_workspace.changeSettings(name(), all);
        reloadSettings();
    }
}

void Analysis::stopRun() {
    m_running.cancel();
    setStaleness({});
    emit failed({});
}

void Analysis::setStaleness(const QString& staleness) {
    m_staleness = staleness;
    emit stalenessChanged();
}

void Analysis::reportStop(const Outcome& outcome) {
    setStaleness(Tr::tr("Out of date"));
    if (outcome.error) {
        emit failed(outcome.error->message());
    }
}

} // namespace lw::views
