#include "views/shell/workspace.h"

#include "core/analyses/registry/registry.h"
#include "views/jobs/freed_elsewhere.h"
#include "views/shell/preferences.h"

#include <QFile>
#include <QScopeGuard>

namespace lw::views {
namespace {

/// An untitled project is kept for as long as there is anything in it.
void closeProject(std::unique_ptr<store::Project> project) {
    if (project) {
        const store::ProjectState state = project->state();
        project.reset();
        if (isUntitled(state.path) && state.readOnlyReason.isEmpty() && analyses::holdsNothing(state)) {
            QFile::remove(state.path);
        }
    }
}

} // namespace

Workspace::Workspace() = default;

Workspace::~Workspace() {
    m_jobs.start(Jobs::Lane::Project, {}, [this](const Progress&) { closeProject(std::move(m_project)); }, {});
    m_jobs.waitFor(Jobs::Lane::Project);
}

Workspace::Snapshot Workspace::snapshotInLane() {
    store::ProjectState state = m_project->state();
    m_reviewInLane = analyses::Review::of(state, m_reviewInLane);
    state.history = freedElsewhere(state.history);
    state.items = freedElsewhere(state.items);
    return {state, freedElsewhere(m_reviewInLane)};
}

void Workspace::open(const QString& path, store::Project::Access access, Finished finished) {
    const auto state = std::make_shared<Snapshot>();
    ++m_opening;
    m_jobs.start(
        Jobs::Lane::Project, Tr::tr("Opening"),
        [this, path, access, state](const Progress& progress) {
            closeProject(std::exchange(m_project, std::make_unique<store::Project>(path, access, progress)));
            ++m_openedInLane;
            *state = snapshotInLane();
        },
        [this, state, finished = std::move(finished)](const Outcome& outcome) {
            --m_opening;
            if (outcome.succeeded()) {
                ++m_opened;
                // What was being read for the project before must not end up in this one.
                for (const Jobs::Running& job : m_jobs.running()) {
                    if (job.lane == Jobs::Lane::Long) {
                        job.progress.cancel();
                    }
                }
                m_state = state->state;
                m_review = state->review;
                emit opened();
            }
            report(outcome, finished);
        });
    emit activityChanged();
}

void Workspace::saveAs(const QString& path, Finished finished) {
    const auto save = [path](store::Project& project, const Progress&) {
        const store::ProjectState before = project.state();
        project.saveAs(path);
        if (isUntitled(before.path) && before.readOnlyReason.isEmpty() && before.path != project.state().path) {
            QFile::remove(before.path);
        }
    };
    request(Tr::tr("Saving a copy"), save, std::move(finished));
}

void Workspace::perform(const QString& text, store::Edit edit, Finished finished) {
    auto apply = [text, edit = std::move(edit)](store::Project& project, const Progress& progress) {
        project.perform(text, edit, progress);
    };
    request(text, std::move(apply), std::move(finished));
}

void Workspace::import(const QString& text, store::Edit edit) {
    ++m_importing;
    perform(text, std::move(edit), [this](bool /*succeeded*/) { --m_importing; });
}

void Workspace::undo() {
    request(Tr::tr("Undoing"), [](store::Project& project, const Progress& progress) { project.undo(progress); });
}

void Workspace::redo() {
    request(Tr::tr("Redoing"), [](store::Project& project, const Progress& progress) { project.redo(progress); });
}

void Workspace::forgetUndoSteps() {
    request({}, [](store::Project& project, const Progress&) { project.forgetUndoSteps(); });
}

void Workspace::setSettings(const QString& section, const QVariantMap& values) {
    request({}, [section, values](store::Project& project, const Progress&) { project.setSettings(section, values); });
}

void Workspace::changeSettings(const QString& section, const QVariantMap& changes) {
    request({}, [section, changes](store::Project& project, const Progress&) {
        project.setSettings(section, store::withChanges(project.state().settings.value(section), changes));
    });
}

void Workspace::recordRun(const store::RunSummary& run) {
    request({}, [run](store::Project& project, const Progress&) { project.recordRun(run); });
}

void Workspace::request(const QString& title, Request work, Finished finished) {
    const auto state = std::make_shared<std::optional<Snapshot>>();
    ++m_saving;
    m_jobs.start(
        Jobs::Lane::Project, title,
        [this, work = std::move(work), state, meant = m_opened, author = authorName()](const Progress& progress) {
            if (!m_project || meant != m_openedInLane) {
                throw Cancelled();
            }
            m_project->setAuthor(author);
            // After a failure too, so that a setting that was not written is not shown any longer.
            const auto passOn = qScopeGuard([&] { *state = snapshotInLane(); });
            work(*m_project, progress);
        },
        [this, state, finished = std::move(finished)](const Outcome& outcome) {
            --m_saving;
            if (*state) {
                m_review = (*state)->review;
                emit changed(std::exchange(m_state, (*state)->state));
            }
            report(outcome, finished);
        });
    emit activityChanged();
}

void Workspace::report(const Outcome& outcome, const Finished& finished) {
    emit activityChanged();
    if (finished) {
        finished(outcome.succeeded());
    }
    if (outcome.error) {
        emit m_jobs.failed(*outcome.error);
    }
}

} // namespace lw::views
