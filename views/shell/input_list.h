#pragma once

#include "core/analyses/analysis.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QToolButton>
#include <QWidget>

namespace lw::views {

/// An analysis's inputs as rows, each with its name, its role and what it holds, under one button that adds more. It
/// says when a file has changed or gone since it was chosen, and lets the analyst locate, accept or remove it. Each of
/// those is a step of undo.
class InputList : public QWidget {
    Q_OBJECT

public:
    using Role = analyses::Role;

    InputList(Workspace& workspace, const analyses::AnalysisType& type);

    /// A row for something that the project holds itself, such as imported items.
    struct Holding {
        QString name;
        QString contents;

        bool operator==(const Holding&) const = default;
    };

    void setHoldings(const QList<Holding>& holdings);
    /// Takes a few words on what each file holds, such as "395 nodes", under its path or else under its role.
    void setContents(const QHash<QString, QString>& contents);
    /// The Add button does not offer these roles.
    void withhold(const QStringList& roles);

signals:
    /// Inputs have changed or gone. An empty message withdraws the last.
    void warning(const QString& message);

private:
    QList<store::Input> inputs() const { return m_workspace.state().inputs.value(m_type.name()); }
    /// Imports the files beside the others. One replaces the input that has its path, or its role if that takes only
    /// one.
    void add(const Role& role, const QStringList& paths);
    /// Puts the file in the place of an input, or removes that if the path is empty. The settings stay as they are.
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
    /// By path. An input that is not here has not been checked yet.
    QHash<QString, store::Input::State> m_states;

    QWidget* m_lines = nullptr;
    JobSlot m_checking;
};

} // namespace lw::views
