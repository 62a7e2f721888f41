#include "views/widgets/table/review_bar.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"

#include <QKeyEvent>

namespace lw::views {
namespace {

constexpr std::array reviewCommands{Command::Accept, Command::Reject, Command::Note, Command::Clear};

/// The bar that last came on screen. A tab is shown before the one it replaces is hidden.
constexpr const char* shownBar = "shownReviewBar";

} // namespace

ReviewBar::ReviewBar(Commands& commands, ResultTable& table, Words words)
    : m_commands(commands), m_table(table), m_words(std::move(words)), m_noteField(new QLineEdit) {
    QHBoxLayout* buttons = rowOf({});
    for (const Command command : reviewCommands) {
        buttons->addWidget(commandButton(commands[command], command != Command::Clear));
    }
    m_noteField->setAccessibleName(Tr::tr("Note"));
    m_noteField->setPlaceholderText(Tr::tr("Press Enter to save the note, or Esc to discard it"));
    setLayout(columnOf({m_noteField, widgetOf(buttons)}));
    m_noteField->hide();
    enableCommands(false);

    const auto whileShown = [this](Command command, auto respond) {
        connect(m_commands[command], &QAction::triggered, this, [this, respond] {
            if (isVisible() && m_decidable) {
                respond();
            }
        });
    };
    whileShown(Command::Accept, [this] { emit decided(Verdict::Accepted); });
    whileShown(Command::Reject, [this] { emit decided(Verdict::Rejected); });
    whileShown(Command::Clear, [this] { emit decided(Verdict::Undecided); });
    whileShown(Command::Note, [this] {
        m_noteField->setText(m_note);
        m_noteField->show();
        m_noteField->setFocus();
    });
    connect(&table, &ResultTable::menuWanted, this, [this](QMenu* menu) {
        if (isVisible() && m_decidable) {
            menu->addActions(mapped(reviewCommands, [this](Command command) { return m_commands[command]; }));
            menu->addSeparator();
        }
    });
    connect(m_noteField, &QLineEdit::editingFinished, this, [this] {
        if (!m_noteField->isHidden() && isActiveWindow()) {
            const bool entered = m_noteField->hasFocus();
            closeNote();
            emit noted(m_noteField->text().trimmed(), entered);
        }
    });
}

void ReviewBar::setSubject(const QString& identity, bool decidable, const QString& note) {
    if (identity != m_identity) {
        closeNote();
    }
    m_identity = identity;
    m_decidable = decidable;
    m_note = note;
    if (isVisible()) {
        enableCommands(decidable);
    }
}

void ReviewBar::showEvent(QShowEvent* /*event*/) {
    m_commands.setProperty(shownBar, QVariant::fromValue(this));
    nameCommands(m_words);
    enableCommands(m_decidable);
}

void ReviewBar::hideEvent(QHideEvent* /*event*/) {
    if (m_commands.property(shownBar).value<ReviewBar*>() == this) {
        nameCommands(usualWords());
        enableCommands(false);
    }
}

void ReviewBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        closeNote();
    } else {
        QWidget::keyPressEvent(event);
    }
}

ReviewBar::Words ReviewBar::usualWords() {
    return {Tr::tr("&Accept"), Tr::tr("&Reject")};
}

void ReviewBar::nameCommands(const Words& words) {
    for (const auto& [command, text] : {std::pair(Command::Accept, words.accept), {Command::Reject, words.reject}}) {
        QAction* action = m_commands[command];
        action->setText(text);
        action->setIconText(QString(text).remove(u'&'));
        action->setToolTip(Commands::textWithKey(action));
    }
}

void ReviewBar::enableCommands(bool enabled) {
    for (const Command command : reviewCommands) {
        m_commands[command]->setEnabled(enabled);
    }
}

void ReviewBar::closeNote() {
    const QSignalBlocker unheard(m_noteField);
    if (m_noteField->hasFocus()) {
        m_table.setFocus();
    }
    m_noteField->hide();
}

} // namespace lw::views
