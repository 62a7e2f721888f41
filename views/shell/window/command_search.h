#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QPointer>
#include <QTreeWidget>

namespace lw::views {

/// Lists the window's commands that are possible at the moment, narrows them as the user types, and runs the chosen
/// one. It deletes itself when it closes.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// It offers the entries of the window's menus, and the further actions that belong to something on screen.
    CommandSearch(QMainWindow& window, const QList<QAction*>& further);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString text;
        /// This names the menus that lead to the entry.
        QString path;
        QPointer<QAction> action;
    };

    void collect(QMenu& menu, const QString& path);
    void narrow();
    void runCurrent();

    QList<Entry> m_entries;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace lw::views
