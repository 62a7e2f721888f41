#pragma once

#include <QAction>

namespace lw::views {

/// What menus, buttons and keys can ask for, the same in every tab.
enum class Command : quint8 {
    New,
    Open,
    SaveAs,
    Import,
    Quit,
    Undo,
    Redo,
    CopyRows,
    Filter,
    GroupBy,
    ChooseColumns,
    FindCommand,
    Preferences,
    StartPage,
    ShowSettings,
    ShowPicture,
    EnlargePicture,
    ShowHistory,
    Run,
    CopyCommandLine,
    Accept,
    Reject,
    Note,
    Clear,
    Next,
    Manual,
    SampleProject,
    About,
};

/// One action for each command, with the key that the user has bound to it.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands();

    QAction* operator[](Command command) const { return m_actions.at(qsizetype(command)); }
    const QList<QAction*>& all() const { return m_actions; }
    /// Adds an action of which there is one for each tab, say. The name keys its binding.
    QAction* add(const QString& name, const QString& text, const QKeySequence& defaultKey);

    static QKeySequence defaultKey(const QAction* action);
    /// Binds the key and remembers it.
    static void bind(QAction* action, const QKeySequence& key);
    /// "Accept (A)".
    static QString textWithKey(const QAction* action);

private:
    QList<QAction*> m_actions;
};

} // namespace lw::views
