#pragma once

#include "core/analyses/analysis.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QToolButton>
#include <QWidget>

namespace lw::views {

/// Shows an analysis's inputs as rows, each with its name, its role and what it holds, under one button that adds more.
/// It says when a file has changed or gone since it was chosen, and lets the analyst locate, accept or remove the file.
/// Each of those is an undo step.
class InputList : public QWidget {
    Q_OBJECT

public:
    using Role = analyses::Role;

    InputList(Workspace& workspace, const analyses::AnalysisType& type);

    /// Describes a row for something that the project holds itself, such as imported items.
    struct Holding {
        QString name;
        QString contents;

        bool operator==(const Holding&) const = default;
    };

    void setHoldings(const QList<Holding>& holdings);
    /// Sets a few words on what each file holds, such as "395 nodes". The keys are paths or roles, and a path takes
    /// precedence.
    void setContents(const QHash<QString, QString>& contents);
    /// Keeps the Add button from offering these roles.
    void withhold(const QStringList& roles);

signals:
    /// Is emitted when input files have changed or gone. An empty message withdraws the previous one.
    void warning(const QString& message);

private:
    QList<store::Input> inputs() const { return m_workspace.state().inputs.value(m_type.name()); }
    /// Adds the files to the inputs. A file replaces the input with the same path, or the one with the same role if
    /// that role takes only one file.
    void add(const Role& role, const QStringList& paths);
    /// Replaces an input with the file, or removes the input if the path is empty. The settings stay as they are.
    void replace(const store::Input& old, const QString& path);

    void check(const QList<store::Input>& trusted);
    void present();
    QWidget* lineFor(const Role& role, const store::Input& input);
    void showAddMenu();
    void ask(const Role& role, const std::optional<store::Input>& replaced);

    Workspace& m_workspace;
    const analyses::AnalysisType& m_type;
    QList<Role> m_roles;
    QStringList m_withheld;
    QList<Holding> m_holdings;
    QHash<QString, QString> m_contents;
    QToolButton* m_add;
    /// This holds each input's state by its path. An input that is missing here has not been checked yet.
    QHash<QString, store::Input::State> m_states;

    QWidget* m_lines = nullptr;
    JobSlot m_checking;
};

} // namespace lw::views
