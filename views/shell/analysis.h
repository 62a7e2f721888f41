#pragma once

#include "core/analyses/analysis.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

namespace lw::views {

/// Connects an analysis's tabs to the project. It keeps the analysis's settings in the project and repeats its run in
/// the background. A subclass holds the last good result and decides when a new one is due.
class Analysis : public QObject {
    Q_OBJECT

public:
    Workspace& workspace() const { return m_workspace; }
    const analyses::AnalysisType& type() const { return m_type; }
    QString name() const { return m_type.name(); }
    QList<store::Input> inputs() const { return m_workspace.state().inputs.value(name()); }

    /// Returns only the settings that were set; Parameter::valueIn() supplies the defaults.
    const QVariantMap& settings() const { return m_settings; }
    /// Changes these settings. A null value restores a setting's default.
    void changeSettings(const QVariantMap& changes);

    /// Imports files and settings into the project, as one undo step with the given name.
    void import(const QString& step, analyses::ImportRequest request);

    /// Returns the last good result with the latest decisions applied, or null if there is none.
    virtual analyses::SharedResult result() const = 0;
    virtual void rerun() = 0;
    /// Returns a few words on why the result is out of date, or an empty string if it is current.
    const QString& staleness() const { return m_staleness; }

signals:
    void settingsChanged();
    void stalenessChanged();
    /// Is emitted when a run fails. An empty message withdraws the previous one.
    void failed(const QString& message);

protected:
    /// Takes the parameters that only the tab has. A stored setting that they do not allow is dropped.
    Analysis(Workspace& workspace, const analyses::AnalysisType& type, Parameters parameters = {});

    /// Returns the project's state with the current settings(), which may not have been saved yet.
    store::ProjectState state() const;

    /// Is called when another project has been opened. settings() already returns that project's.
    virtual void followOpening() = 0;
    virtual void followProject(const store::ProjectState& before) = 0;
    virtual void followSettings(const QVariantMap& before) = 0;

    /// Replaces the run under way, as JobSlot::start() does, and keeps staleness() and failed() up to date.
    template <typename Work, typename Done>
    void startRun(const QString& title, Work work, Done done) {
        setStaleness(Tr::tr("%1…").arg(title));
        m_running.start(
            title, std::move(work),
            [this, done = std::move(done)](auto result) {
                stopRun();
                done(std::move(result));
            },
            [this](const Outcome& outcome) { reportStop(outcome); });
    }
    /// Cancels the run, clears staleness() and withdraws the last failure.
    void stopRun();

private:
    void loadSettings();
    void reloadSettings();
    void setStaleness(const QString& staleness);
    void reportStop(const Outcome& outcome);

    Workspace& m_workspace;
    const analyses::AnalysisType& m_type;
    Parameters m_parameters;
    QVariantMap m_settings;
    /// These changes have been sent to the project but are not saved yet.
    QVariantMap m_unsaved;
    QString m_staleness;
    JobSlot m_running;
};

} // namespace lw::views
