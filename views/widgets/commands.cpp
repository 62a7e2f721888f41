#include "views/widgets/commands.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QSettings>

namespace lw::views {
namespace {

struct CommandRow {
    Command command;
    const char* name;
    const char* text;
    const char* key;
    const char* icon = "";
    Mark color = Mark::None;
};

constexpr std::array commandRows{
    CommandRow{Command::New, "new", QT_TRANSLATE_NOOP("lw::Tr", "&New Project"), "Ctrl+N"},
    CommandRow{Command::Open, "open", QT_TRANSLATE_NOOP("lw::Tr", "&Open…"), "Ctrl+O", "open"},
    CommandRow{Command::SaveAs, "saveAs", QT_TRANSLATE_NOOP("lw::Tr", "Save &As…"), "Ctrl+Shift+S"},
    CommandRow{Command::Import, "import", QT_TRANSLATE_NOOP("lw::Tr", "&Import…"), "Ctrl+I", "import"},
    CommandRow{Command::Quit, "quit", QT_TRANSLATE_NOOP("lw::Tr", "&Quit"), "Ctrl+Q"},
    CommandRow{Command::Undo, "undo", QT_TRANSLATE_NOOP("lw::Tr", "&Undo"), "Ctrl+Z", "undo"},
    CommandRow{Command::Redo, "redo", QT_TRANSLATE_NOOP("lw::Tr", "&Redo"), "Ctrl+Shift+Z", "redo"},
    CommandRow{Command::CopyRows, "copyRows", QT_TRANSLATE_NOOP("lw::Tr", "&Copy Rows"), "Ctrl+C"},
    CommandRow{Command::Filter, "filter", QT_TRANSLATE_NOOP("lw::Tr", "&Filter"), "Ctrl+F", "search"},
    CommandRow{Command::GroupBy, "group", QT_TRANSLATE_NOOP("lw::Tr", "&Group Rows…"), "Ctrl+G", "group"},
    CommandRow{Command::ChooseColumns, "columns", QT_TRANSLATE_NOOP("lw::Tr", "Choose C&olumns…"), "", "columns"},
    CommandRow{Command::FindCommand, "findCommand", QT_TRANSLATE_NOOP("lw::Tr", "Find a Co&mmand…"), "Ctrl+K",
               "command"},
    CommandRow{Command::Preferences, "preferences", QT_TRANSLATE_NOOP("lw::Tr", "&Preferences…"), "Ctrl+,"},
    CommandRow{Command::StartPage, "startPage", QT_TRANSLATE_NOOP("lw::Tr", "St&art Page"), "Ctrl+0"},
    CommandRow{Command::ShowSettings, "showSettings", QT_TRANSLATE_NOOP("lw::Tr", "Inputs and &Settings"), "F9",
               "sidebar"},
    CommandRow{Command::ShowPicture, "showPicture", QT_TRANSLATE_NOOP("lw::Tr", "Hide or Show the &Picture"), "F8",
               "picture"},
    CommandRow{Command::EnlargePicture, "enlargePicture", QT_TRANSLATE_NOOP("lw::Tr", "&Enlarge the Picture"),
               "Shift+F8", "enlarge"},
    CommandRow{Command::ShowHistory, "showHistory", QT_TRANSLATE_NOOP("lw::Tr", "&History"), "Ctrl+H", "history"},
    CommandRow{Command::Run, "run", QT_TRANSLATE_NOOP("lw::Tr", "R&un Again"), "F5", "run"},
    CommandRow{Command::CopyCommandLine, "copyCommandLine", QT_TRANSLATE_NOOP("lw::Tr", "Copy Command &Line"), ""},
    CommandRow{Command::Accept, "accept", QT_TRANSLATE_NOOP("lw::Tr", "&Accept"), "A", "accept", Mark::Accepted},
    CommandRow{Command::Reject, "reject", QT_TRANSLATE_NOOP("lw::Tr", "&Reject"), "R", "reject", Mark::Rejected},
    CommandRow{Command::Note, "note", QT_TRANSLATE_NOOP("lw::Tr", "&Note"), "N", "note"},
    CommandRow{Command::Clear, "clear", QT_TRANSLATE_NOOP("lw::Tr", "&Clear Verdict"), "U", "clear"},
    CommandRow{Command::Excuse, "excuse", QT_TRANSLATE_NOOP("lw::Tr", "&Excuse"), "E"},
    CommandRow{Command::Next, "next", QT_TRANSLATE_NOOP("lw::Tr", "Ne&xt Undecided"), "J"},
    CommandRow{Command::Manual, "manual", QT_TRANSLATE_NOOP("lw::Tr", "&Manual"), "F1"},
    CommandRow{Command::SampleProject, "sampleProject", QT_TRANSLATE_NOOP("lw::Tr", "Open &Sample Project"), ""},
    CommandRow{Command::About, "about", QT_TRANSLATE_NOOP("lw::Tr", "&About Linkwright"), ""},
};
static_assert(std::ranges::is_sorted(commandRows, {}, &CommandRow::command) &&
              commandRows.size() == std::size_t(Command::About) + 1);

QString bindingName(const QAction* action) {
    return "keys/" + action->objectName();
}

} // namespace

Commands::Commands() {
    for (const CommandRow& row : commandRows) {
        add(row.name, Tr::tr(row.text), QKeySequence(row.key))->setIcon(icon(row.icon, row.color));
    }
    // A key that is held down must not decide on pairs that nobody has seen.
    for (const Command command : {Command::Accept, Command::Reject, Command::Clear}) {
        (*this)[command]->setAutoRepeat(false);
    }
}

QAction* Commands::add(const QString& name, const QString& text, const QKeySequence& defaultKey) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setIconText(action->iconText().remove(u'…'));
    action->setData(defaultKey);
    action->setShortcut(QKeySequence(QSettings().value(bindingName(action), defaultKey.toString()).toString()));
    action->setToolTip(textWithKey(action));
    m_actions << action;
    return action;
}

QKeySequence Commands::defaultKey(const QAction* action) {
    return action->data().value<QKeySequence>();
}

void Commands::bind(QAction* action, const QKeySequence& key) {
    action->setShortcut(key);
    action->setToolTip(textWithKey(action));
    if (key == defaultKey(action)) {
        QSettings().remove(bindingName(action));
    } else {
        QSettings().setValue(bindingName(action), key.toString());
    }
}

QString Commands::textWithKey(const QAction* action) {
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    return key.isEmpty() ? action->iconText() : Tr::tr("%1 (%2)").arg(action->iconText(), key);
}

QToolButton* commandButton(QAction* action, bool withText) {
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setSizePolicy(withText ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Preferred);
    button->setIcon(action->icon());
    const auto follow = [button, action] {
        button->setAccessibleName(action->iconText());
        button->setText(asMenuText(Commands::textWithKey(action)));
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace lw::views
