#pragma once

#include "views/widgets/banner.h"
#include "views/widgets/commands.h"

#include <QComboBox>
#include <QDialog>
#include <QKeySequenceEdit>
#include <QLineEdit>

namespace lw::views {

/// Asks for the analyst's name, the language and the keyboard shortcuts.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Commands& commands, QWidget* parent);

    /// Saves the preferences. If two commands have the same shortcut, the dialog says so and stays open instead.
    void accept() override;

private:
    QWidget* makeKeyFields();

    Commands& m_commands;
    QLineEdit* m_author;
    QList<QKeySequenceEdit*> m_keys;
    QComboBox* m_language;
    Banner* m_banner;
};

} // namespace lw::views
