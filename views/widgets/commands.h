#pragma once

#include <QAction>
#include <QToolButton>

namespace lw::views {

/// Names what menus, buttons and shortcuts can ask for. The commands are the same in every tab.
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
    Excuse,
    Next,
    Manual,
    SampleProject,
    About,
};

/// Holds one action for each command, with the shortcut that the user has bound to it.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands();

    QAction* operator[](Command command) const { return m_actions.at(qsizetype(command)); }
    const QList<QAction*>& all() const { return m_actions; }
    /// Adds an action that is not a fixed command, such as the one for each tab. Its shortcut is remembered under the
    /// name.
    QAction* add(const QString& name, const QString& text, const QKeySequence& defaultKey);

    static QKeySequence defaultKey(const QAction* action);
    /// Binds the key and remembers it.
    static void bind(QAction* action, const QKeySequence& key);
    /// Returns the action's text with its shortcut, such as "Accept (A)".
    static QString textWithKey(const QAction* action);

private:
    QList<QAction*> m_actions;
};

/// Returns a button that triggers the action, and follows its text, key and state.
QToolButton* commandButton(QAction* action, bool withText);

} // namespace lw::views
