#pragma once

#include "core/analyses/analysis.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

namespace lw::views {

/// What stands between the project and an analysis's tabs: its settings, which it keeps in the project, and its run,
/// which it repeats in the background. A subclass holds the last good result and says when a new one is due.
class Analysis : public QObject {
    Q_OBJECT

public:
    Workspace& workspace() const { return m_workspace; }
    const analyses::AnalysisType& type() const { return m_type; }
    QString name() const { return m_type.name(); }
    QList<store::Input> inputs() const { return m_workspace.state().inputs.value(name()); }

    /// Those that were set; see Parameter::valueIn().
    const QVariantMap& settings() const { return m_settings; }
    /// A null value sets it back to its default.
    void changeSettings(const QVariantMap& changes);

    /// Takes files and settings into the project, as one step of undo that the text names.
    void import(const QString& step, analyses::ImportRequest request);

    /// The last good result under the latest decisions, or null.
    virtual analyses::SharedResult result() const = 0;
    virtual void rerun() = 0;
    /// Why the result is out of date, in a few words; empty if it is not.
    const QString& staleness() const { return m_staleness; }

signals:
    void settingsChanged();
    void stalenessChanged();
    /// An empty message withdraws the last.
    void failed(const QString& message);

protected:
    /// The parameters are those that only the tab has. A stored setting that is not allowed is dropped.
    Analysis(Workspace& workspace, const analyses::AnalysisType& type, Parameters parameters = {});

    /// The project's state with settings() as they are here, which may not have been saved yet.
    store::ProjectState state() const;

    /// Another project is open, and settings() are its own.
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
    /// Nothing is running, out of date or wrong any more.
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
    /// The changes that are on their way into the project.
    QVariantMap m_unsaved;
    QString m_staleness;
    JobSlot m_running;
};

} // namespace lw::views
