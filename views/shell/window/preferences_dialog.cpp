#include "views/shell/window/preferences_dialog.h"

#include "core/base/tr.h"
#include "core/base/translation.h"
#include "views/shell/preferences.h"
#include "views/widgets/parts.h"

#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace lw::views {

PreferencesDialog::PreferencesDialog(Commands& commands, QWidget* parent)
    : QDialog(parent), m_commands(commands), m_author(new QLineEdit(authorName())), m_language(new QComboBox),
      m_banner(new Banner) {
    setWindowTitle(Tr::tr("Preferences"));
    m_author->setAccessibleName(Tr::tr("Your name, which is recorded with your decisions"));
    m_language->setAccessibleName(Tr::tr("Language (takes effect after a restart)"));
    m_language->addItem(Tr::tr("Same as the system"), QString());
    for (const QString& code : languages()) {
        m_language->addItem(code == u"en"
                                ? "English"
                                : Tr::tr("%1 (translated by a language model)").arg(QLocale(code).nativeLanguageName()),
                            code);
    }
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferredLanguage())));

    auto* buttons = dialogButtons(*this);
    connect(buttons->addButton(Tr::tr("Reset Shortcuts"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] {
                for (qsizetype at = 0; at < m_keys.size(); ++at) {
                    m_keys[at]->setKeySequence(Commands::defaultKey(m_commands.all()[at]));
                }
            });

    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{
             m_banner, headingLabel(m_author->accessibleName()), m_author, headingLabel(m_language->accessibleName()),
             m_language, headingLabel(Tr::tr("Keyboard shortcuts")), makeKeyFields(), buttons}) {
        column->addWidget(part);
    }
    resize(QSize(28, 32) * fontMetrics().height());
}

QWidget* PreferencesDialog::makeKeyFields() {
    auto* form = new QFormLayout;
    for (const QAction* action : m_commands.all()) {
        const QString name = action->iconText();
        auto* key = m_keys.emplace_back(new QKeySequenceEdit(action->shortcut()));
        key->setObjectName(action->objectName());
        key->setAccessibleName(name);
        QToolButton* unbind = iconButton("close", Tr::tr("Remove the shortcut for %1").arg(name));
        connect(unbind, &QToolButton::clicked, key, &QKeySequenceEdit::clear);
        form->addRow(name, rowOf({key, unbind}));
    }
    auto* area = new QScrollArea;
    area->setAccessibleName(Tr::tr("Keyboard shortcuts"));
    area->setWidgetResizable(true);
    area->setWidget(widgetOf(form));
    return area;
}

void PreferencesDialog::accept() {
    QHash<QKeySequence, QString> owners;
    for (const QKeySequenceEdit* field : std::as_const(m_keys)) {
        const QKeySequence key = field->keySequence();
        if (!key.isEmpty() && owners.contains(key)) {
            m_banner->showMessage(
                Banner::Kind::Failure,
                Tr::tr("%1 and %2 both have the shortcut %3. Change one of them.")
                    .arg(owners[key], field->accessibleName(), key.toString(QKeySequence::NativeText)));
            return;
        }
        owners.insert(key, field->accessibleName());
    }
    for (qsizetype at = 0; at < m_keys.size(); ++at) {
        Commands::bind(m_commands.all()[at], m_keys[at]->keySequence());
    }
    setAuthorName(m_author->text().trimmed());
    setPreferredLanguage(m_language->currentData().toString());
    QDialog::accept();
}

} // namespace lw::views
