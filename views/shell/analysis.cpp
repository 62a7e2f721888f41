#include "views/shell/analysis.h"

namespace lw::views {

Analysis::Analysis(Workspace& workspace, QString name, Parameters parameters)
    : m_workspace(workspace), m_name(std::move(name)), m_parameters(std::move(parameters)),
      m_running(workspace.jobs(), Jobs::Lane::Long) {
    connect(&workspace, &Workspace::opened, this, [this] {
        stopRun();
        loadSettings();
        followOpening();
        emit settingsChanged();
    });
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        // A merge, or taking it back, changes settings too. While a request waits, those in the project may be old.
        if (!m_workspace.isSaving()) {
            const QVariantMap shown = m_settings;
            loadSettings();
            if (m_settings != shown) {
                emit settingsChanged();
                followSettings(shown);
            }
        }
        followProject(before);
    });
}

void Analysis::loadSettings() {
    m_settings = m_workspace.state().settings.value(m_name);
    for (const Parameter& parameter : std::as_const(m_parameters)) {
        if (attempt([&] { parameter.valueIn(m_settings); }).error) {
            m_settings.remove(parameter.key);
        }
    }
}

void Analysis::changeSettings(const QVariantMap& changes) {
    const QVariantMap before = m_settings;
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (value.isNull()) {
            m_settings.remove(key);
        } else {
            m_settings.insert(key, value);
        }
    }
    if (m_settings != before) {
        m_workspace.setSettings(m_name, m_settings);
        emit settingsChanged();
        followSettings(before);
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
