#pragma once

#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QWidget>

namespace lw::views {

/// An analysis's input files, for its settings zone. It says when one has changed or gone since it was chosen, and
/// lets the analyst choose, locate, accept and remove them. Each of those is a step of undo.
class InputList : public QWidget {
    Q_OBJECT

public:
    struct Role {
        QString key;
        QString label;
        /// The endings to offer, separated by spaces. Without any, it is a folder.
        QString suffixes;
        bool several = false;

        bool operator==(const Role&) const = default;
    };

    InputList(Workspace& workspace, QString analysis, QList<Role> roles);

    /// Records the files, of which only role and path are needed. One replaces the input that has its path, or its
    /// role if that takes only one; with `alone`, they replace all.
    void add(const QList<store::Input>& files, bool alone = false);
    void setRoles(const QList<Role>& roles);
    /// These roles are listed only while they have a file.
    void withhold(const QStringList& roles);

signals:
    /// Inputs have changed or gone. An empty message withdraws the last.
    void warning(const QString& message);

private:
    QList<store::Input> inputs() const { return m_workspace.state().inputs.value(m_analysis); }
    /// Reads the files and puts them in place of the inputs that the test picks.
    void record(const QList<store::Input>& files, std::function<bool(const store::Input&)> isReplaced);
    void check(const QList<store::Input>& trusted);
    void present();
    QWidget* lineFor(const Role& role, const store::Input& input);
    void ask(const Role& role, const std::optional<store::Input>& replaced);

    Workspace& m_workspace;
    QString m_analysis;
    QList<Role> m_roles;
    QStringList m_withheld;
    /// By path. An input that is not here has not been checked yet.
    QHash<QString, store::Input::State> m_states;
    int m_recording = 0;
    QWidget* m_lines = nullptr;
    JobSlot m_checking;
};

} // namespace lw::views
