#include "tests/views/support/driver.h"

#include "core/lists/filter.h"
#include "views/shell/settings_zone.h"
#include "views/shell/window/export_menu.h"
#include "views/shell/window/start_page.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace lw::test {

void useAsHome(const QString& folder) {
    QCoreApplication::setOrganizationName("linkwright-test");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder + "/settings");
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder + "/data"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

void waitUntil(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    // Unlike Qt Test's waits, this never sleeps while there is an event, which would add to a benchmark's times.
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(5min);
    do {
        while (!done()) {
            if (!patience.isActive()) {
                throw Error("The window did not get there.");
            }
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // New widgets are shown, and then laid out, by events of their own.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    } while (!done());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Driver::Driver(const QStringList& files, Start start) {
    app::applyPreferredLook();
    m_workbench = std::make_unique<app::Workbench>();
    window().setWindowState(Qt::WindowNoState);
    window().resize(1280, 720);
    window().show();
    window().start(files);
    settle();
    if (start == Start::InFirstTab && window().findChild<views::StartPage*>()->isVisible() &&
        !QApplication::activeModalWidget()) {
        press("Ctrl+1");
    }
}

Driver::~Driver() = default;

void Driver::settle() {
    waitUntil([this] { return workspace().jobs().running().empty(); });
    activate();
}

/// Without a window manager, nothing else hands the keys to a dialog and back.
void Driver::activate() {
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
    if (!top->isActiveWindow()) {
        top->activateWindow();
        if (!QTest::qWaitForWindowActive(top)) {
            throw Error("The window did not become active.");
        }
    }
}

QWidget* Driver::findWidget(const QMetaObject& kind, const QString& name) {
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
    for (QWidget* widget : QWidgetList{top} + top->findChildren<QWidget*>()) {
        const bool named = name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name;
        if (!named || !kind.cast(widget)) {
            continue;
        }
        for (const auto* zone : top->findChildren<views::SettingsZone*>()) {
            if (zone->isVisible() && !zone->showsAdvanced() && !name.isEmpty() &&
                widget->isVisibleTo(zone->findChild<QWidget*>("advancedSettings")) &&
                zone->findChild<QWidget*>("advancedSettings")->isAncestorOf(widget)) {
                zone->findChild<QAbstractButton*>("advanced")->click();
                settle();
            }
        }
        if (widget->isVisible()) {
            return widget;
        }
    }
    throw Error(QStringLiteral("No %1 named \"%2\" is on screen.").arg(kind.className(), name));
}

void Driver::press(const QString& keys) {
    QTest::keySequence(QApplication::activeWindow()->windowHandle(), QKeySequence(keys));
    settle();
}

void Driver::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void Driver::click(const QString& button) {
    auto& found = find<QAbstractButton>(button);
    click(found, {found.height() / 2, found.height() / 2});
}

void Driver::click(QWidget& widget, const QPoint& position) {
    drag(widget, position, position);
}

void Driver::drag(QWidget& widget, const QPoint& from, const QPoint& to) {
    QWindow* window = widget.window()->windowHandle();
    const QPoint origin = widget.mapTo(widget.window(), QPoint());
    QTest::mousePress(window, Qt::LeftButton, {}, origin + from);
    if (from != to) {
        QTest::mouseMove(window, origin + to);
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, origin + to);
    settle();
}

void Driver::choose(const QString& comboBox, const QString& entry) {
    auto& box = find<QComboBox>(comboBox);
    const int place = std::max(box.findText(entry), box.findData(entry));
    if (place < 0) {
        throw Error(QStringLiteral("%1 has no entry \"%2\".").arg(comboBox, entry));
    }
    box.setCurrentIndex(place);
    emit box.activated(place);
    settle();
}

void Driver::rightClick(QWidget& widget, const QPoint& position) {
    QTest::mouseClick(&widget, Qt::RightButton, {}, position);
    // The platform sends this after a real click, unless that has opened a menu itself.
    if (!QApplication::activePopupWidget()) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, position, widget.mapToGlobal(position));
        QCoreApplication::sendEvent(&widget, &event);
    }
    settle();
}

QStringList Driver::menuEntries() {
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QStringList texts = mapped(menu ? menu->actions() : QList<QAction*>(),
                               [](const QAction* action) { return action->text().remove(u'&'); });
    texts.removeAll(QString());
    return texts;
}

void Driver::chooseInMenu(const QStringList& path) {
    for (const QString& entry : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
            return action->text().remove(u'&') == entry || action->objectName() == entry;
        });
        if (found == actions.end() || !(*found)->isEnabled()) {
            throw Error(
                QStringLiteral("The menu does not offer \"%1\", but: %2").arg(entry, menuEntries().join(" | ")));
        }
        menu->setActiveAction(*found);
        if (QApplication::activePopupWidget() == menu) {
            QTest::keyClick(menu, Qt::Key_Return);
        }
    }
    settle();
}

void Driver::openSampleProject() {
    press("Ctrl+0");
    click("sampleProject");
}

void Driver::drop(const QStringList& files) {
    QList<QUrl> urls;
    std::ranges::transform(files, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &enter);
    QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &release);
    settle();
}

void Driver::chooseFile(const QString& path) {
    find<QLineEdit>("fileNameEdit").setText(path);
    static_cast<QDialog&>(find<QFileDialog>()).accept();
    settle();
}

void Driver::exportAs(const QString& fileName, const QString& path) {
    auto* menu = window().findChild<views::ExportMenu*>();
    emit menu->aboutToShow();
    auto* entry = menu->findChild<QAction*>(fileName);
    if (!entry || !entry->isEnabled()) {
        throw Error(QStringLiteral("The Export menu does not offer %1.").arg(fileName));
    }
    entry->trigger();
    settle();
    chooseFile(path);
}

QList<QStringList> Driver::cellsOf(const views::ResultTable& table) {
    QList<QStringList> cells;
    for (const quint32 row : table.shownRows()) {
        cells.emplace_back();
        for (const int column : table.shownColumns()) {
            cells.last() << table.rows()->cell(row, column).toString();
        }
    }
    return cells;
}

QList<QStringList> Driver::cellsOf(const views::ResultTable& table, const QStringList& keys) {
    const QList<views::Column> columns = table.rows() ? table.rows()->columns() : QList<views::Column>();
    return mapped(table.shownRows(), [&](quint32 row) {
        return mapped(keys, [&](const QString& key) {
            const int column = lists::findField(columns, key);
            if (column < 0) {
                throw Error("The list has no column " + key);
            }
            return table.rows()->cell(row, column).toString();
        });
    });
}

} // namespace lw::test
