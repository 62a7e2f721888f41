#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/store/project.h"
#include "views/jobs/jobs.h"
#include "views/widgets/commands.h"

namespace lw::views {

/// Holds what a window's tabs share: the open project, the jobs and the commands. The project lives on a thread of its
/// own. Requests go there in order, and state() changes only when the file has, so whatever is shown is on disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Finished = std::function<void(bool succeeded)>;

    Workspace();
    /// Finishes the pending requests and closes the project.
    ~Workspace() override;

    Jobs& jobs() { return m_jobs; }
    Commands& commands() { return m_commands; }
    const store::ProjectState& state() const { return m_state; }
    /// Returns the decisions on the items of state(). They are worked out on the project's thread, so that they never
    /// lag behind the state.
    const analyses::SharedReview& review() const { return m_review; }
    /// Returns false before the first project is open, and while another is being opened.
    bool isOpen() const { return m_opening == 0 && !m_state.path.isEmpty(); }
    bool isWritable() const { return isOpen() && m_state.readOnlyReason.isEmpty(); }
    bool isSaving() const { return m_saving > 0; }
    bool isImporting() const { return m_importing > 0; }

    /// Each of these reports a failure through Jobs::failed(). If opening fails, the previous project stays open.
    void open(const QString& path, store::Project::Access access, Finished finished = {});
    void saveAs(const QString& path, Finished finished = {});
    void perform(const QString& text, store::Edit edit, Finished finished = {});
    /// Works like perform(), for an edit that reads the inputs which it adds.
    void import(const QString& text, store::Edit edit);
    void undo();
    void redo();
    void forgetUndoSteps();
    void setSettings(const QString& section, const QVariantMap& values);
    /// Changes only these settings of the section. A null value restores a setting's default.
    void changeSettings(const QString& section, const QVariantMap& changes);
    void recordRun(const store::RunSummary& run);

signals:
    /// Is emitted when another project has been opened and state() is that project's.
    void opened();
    void changed(const lw::store::ProjectState& before);
    /// Is emitted when isOpen() or isSaving() may have changed.
    void activityChanged();

private:
    using Request = std::function<void(store::Project&, const Progress&)>;

    struct Snapshot {
        store::ProjectState state;
        analyses::SharedReview review;
    };

    Snapshot snapshotInLane();
    /// Queues work for the project's thread. The work is dropped if another project is opened before its turn.
    void request(const QString& title, Request work, Finished finished = {});
    void report(const Outcome& outcome, const Finished& finished);

    /// These three are used only in the project's lane.
    std::unique_ptr<store::Project> m_project;
    analyses::SharedReview m_reviewInLane;
    int m_openedInLane = 0;

    store::ProjectState m_state = store::ProjectState::empty();
    analyses::SharedReview m_review = analyses::Review::of(m_state);
    int m_opened = 0;
    int m_opening = 0;
    int m_saving = 0;
    int m_importing = 0;
    Commands m_commands;
    Jobs m_jobs;
};

} // namespace lw::views
