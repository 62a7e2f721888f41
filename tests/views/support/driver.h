#pragma once

#include "app/gui/workbench.h"
#include "core/base/error.h"
#include "tests/support/files.h"
#include "views/widgets/table/result_table.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace lw::test {

/// Keeps the user's settings and untitled projects in the folder from now on.
void useAsHome(const QString& folder);

/// A scratch folder that is also a new user's home.
class Home : public Scratch {
public:
    Home() { useAsHome(path({})); }
};

/// Runs the event loop until then. Throws Error if that takes minutes.
void waitUntil(const std::function<bool()>& done);

/// Works the real window as a user would. Each action returns when the jobs that it started are done; whatever is not
/// on screen or never finishes throws Error.
class Driver {
public:
    enum class Start : quint8 { InFirstTab, OnStartPage };

    /// Starts as the program does with these arguments, and leaves the start page unless it is told to stay.
    explicit Driver(const QStringList& files = {}, Start start = Start::InFirstTab);
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    views::MainWindow& window() { return m_workbench->window; }
    views::Workspace& workspace() { return m_workbench->workspace; }
    const store::ProjectState& state() { return workspace().state(); }
    views::Tab& tab() { return find<views::Tab>(); }

    /// The widget on screen whose object name or accessible name this is; without a name, the first of its kind.
    /// If it is among the advanced settings, those are opened first.
    template <typename Widget>
    Widget& find(const QString& name = {}) {
        return *static_cast<Widget*>(findWidget(Widget::staticMetaObject, name));
    }

    void settle();
    /// Sends the keys, such as "Ctrl+Z", to whatever has the focus.
    void press(const QString& keys);
    void type(const QString& text);
    void click(const QString& button);
    void click(QWidget& widget, const QPoint& position);
    void drag(QWidget& widget, const QPoint& from, const QPoint& to);
    /// Picks the entry with this text or key in a combo box.
    void choose(const QString& comboBox, const QString& entry);
    void rightClick(QWidget& widget, const QPoint& position);
    /// Returns the entries of the menu that is open.
    static QStringList menuEntries();
    /// Picks an entry of the menu that is open, after those of the submenus that lead to it.
    void chooseInMenu(const QStringList& path);
    /// Opens the sample project from the start page.
    void openSampleProject();
    void drop(const QStringList& files);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// Through the Export menu's entry for the choice with this file name.
    void exportAs(const QString& fileName, const QString& path);

    /// The text of a label.
    QString text(const QString& label) { return find<QLabel>(label).text(); }
    /// Returns the cells of the rows and columns that a table shows.
    static QList<QStringList> cellsOf(const views::ResultTable& table);
    /// Returns the cells of the shown rows in the columns with these keys, whether those columns are shown or not.
    static QList<QStringList> cellsOf(const views::ResultTable& table, const QStringList& keys);

private:
    QWidget* findWidget(const QMetaObject& kind, const QString& name);
    void activate();

    std::unique_ptr<app::Workbench> m_workbench;
};

} // namespace lw::test
