#pragma once

#include "core/base/parameter.h"
#include "core/base/tr.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

namespace lw::views {

/// What stands between the project and an analysis's tabs: its settings, which it keeps in the project, and its run,
/// which it repeats in the background. A subclass holds the last good result and says when a new one is due.
class Analysis : public QObject {
    Q_OBJECT

public:
    Workspace& workspace() const { return m_workspace; }
    /// As in its decisions' subjects; also the section of its settings and inputs.
    const QString& name() const { return m_name; }

    /// Those that were set; see Parameter::valueIn().
    const QVariantMap& settings() const { return m_settings; }
    /// A null value sets it back to its default.
    void changeSettings(const QVariantMap& changes);

    virtual void rerun() = 0;
    /// Why the result is out of date, in a few words; empty if it is not.
    const QString& staleness() const { return m_staleness; }

signals:
    void settingsChanged();
    void stalenessChanged();
    /// An empty message withdraws the last.
    void failed(const QString& message);

protected:
    /// A stored setting that one of the parameters does not allow is dropped.
    Analysis(Workspace& workspace, QString name, Parameters parameters);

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
    void setStaleness(const QString& staleness);
    void reportStop(const Outcome& outcome);

    Workspace& m_workspace;
    QString m_name;
    Parameters m_parameters;
    QVariantMap m_settings;
    QString m_staleness;
    JobSlot m_running;
};

} // namespace lw::views
