#pragma once

#include "core/store/edit.h"

class QLockFile;

namespace lw::store {

class ProjectCopy;

constexpr QLatin1String projectSuffix("linkwright");

/// Represents an open project file. Whatever its functions change is on disk when they return; if one throws Error,
/// nothing has changed. It may be used only by the thread that opened it.
class Project {
public:
    enum class Access : quint8 {
        Read,
        Write, ///< Becomes Read if another process is writing, or the file is protected.
        /// As Write, for a single edit. A file of an older format is migrated only if that edit succeeds.
        ChangeOnce,
        Create, ///< The file must not exist.
    };

    Project(const QString& path, Access access, const Progress& progress);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const ProjectState& state() const { return m_state; }
    void setAuthor(const QString& author) { m_author = author; }

    /// Applies the edit as one undo step, with the text as its name.
    void perform(const QString& text, const Edit& edit, const Progress& progress);
    void undo(const Progress& progress);
    void redo(const Progress& progress);
    /// Clears the undo steps, so that nothing done so far can be undone.
    void forgetUndoSteps();

    /// Stores a section of the settings. Neither this nor recordRun() is an undo step, and a read-only project keeps
    /// their changes in memory only.
    void setSettings(const QString& section, const QVariantMap& values);
    /// Records the run with the current time. A run that repeats the analysis's last one is left out.
    void recordRun(RunSummary run);

    /// Copies the project to a file, replacing any that is there, and continues in the copy.
    void saveAs(const QString& path);

private:
    struct Step {
        QString text;
        Edit edit;
    };

    void load(const Progress& progress);
    Edit apply(const Edit& edit, const Progress& progress);
    void moveStep(std::vector<Step>& from, std::vector<Step>& to, const Progress& progress);
    void nameSteps();

    std::unique_ptr<QLockFile> m_lock;
    /// A file of an older format that cannot be written is read from this converted copy.
    std::unique_ptr<ProjectCopy> m_converted;
    std::unique_ptr<Database> m_database;
    ProjectState m_state;
    QString m_author;
    std::vector<Step> m_undoSteps;
    std::vector<Step> m_redoSteps;
};

} // namespace lw::store
