#include "views/shell/window/command_search.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTimer>

namespace lw::views {
namespace {

/// Returns a menu's text without its access key.
QString plainTextOf(const QAction& action) {
    static const QRegularExpression accessKey("&(.)");
    return action.text().replace(accessKey, "\\1");
}

} // namespace

CommandSearch::CommandSearch(QMainWindow& window, const QList<QAction*>& further)
    : QDialog(&window), m_query(new QLineEdit), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Find a Command"));
    for (QAction* top : window.menuBar()->actions()) {
        collect(*top->menu(), plainTextOf(*top));
    }
    for (QAction* action : further) {
        const auto isOnScreen = [](const QObject* owner) {
            return owner->isWidgetType() && static_cast<const QWidget*>(owner)->isVisible();
        };
        if (action->isEnabled() && std::ranges::any_of(action->associatedObjects(), isOnScreen) &&
            std::ranges::none_of(m_entries, [action](const Entry& entry) { return entry.action == action; })) {
            m_entries.append({plainTextOf(*action), {}, action});
        }
    }
    m_query->setObjectName("command");
    m_query->setAccessibleName(Tr::tr("Type a part of the command's name"));
    m_query->setPlaceholderText(m_query->accessibleName());
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(padded(columnOf({m_query, m_list})));
    resize(QSize(42, 26) * fontMetrics().height());
    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::narrow);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    narrow();
}

void CommandSearch::collect(QMenu& menu, const QString& path) {
    // The exports and the recent projects are listed only when their menus open.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            collect(*action->menu(), path + QStringLiteral(" › ") + plainTextOf(*action));
        } else if (action->isEnabled() && !action->isSeparator()) {
            m_entries.append({plainTextOf(*action), path, action});
        }
    }
}

void CommandSearch::narrow() {
    const QStringList words = m_query->text().split(u' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_list->clear();
    // Those that have the words in their own name come first.
    for (const bool inName : {true, false}) {
        for (qsizetype at = 0; at < m_entries.size(); ++at) {
            const auto& [text, path, action] = m_entries[at];
            if (action && hasAll(text) == inName && hasAll(text + u' ' + path)) {
                auto* line =
                    new QTreeWidgetItem(m_list, {text, path, action->shortcut().toString(QKeySequence::NativeText)});
                line->setData(0, Qt::UserRole, at);
                line->setForeground(1, mutedColor());
            }
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    if (const QTreeWidgetItem* line = m_list->currentItem()) {
        // The command runs once the window has the keys again.
        if (QAction* action = m_entries[line->data(0, Qt::UserRole).toInt()].action) {
            QTimer::singleShot(0, action, &QAction::trigger);
        }
        accept();
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (step == 0) {
        QDialog::keyPressEvent(event);
    } else if (QTreeWidgetItem* next =
                   m_list->topLevelItem(m_list->indexOfTopLevelItem(m_list->currentItem()) + step)) {
        m_list->setCurrentItem(next);
    }
}

} // namespace lw::views
