#pragma once

#include "core/base/verdict.h"
#include "views/widgets/commands.h"

#include <QLineEdit>

namespace lw::views {

class ResultTable;

/// Shows the buttons that accept, reject, note and clear whatever a tab has selected. Only the bar that is on screen
/// responds to the commands.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    /// Holds the names of the two verdicts, with their access keys. The buttons and the menu use them while the bar is
    /// on screen.
    struct Words {
        QString accept;
        QString reject;
    };

    /// The bar also puts its commands in the table's context menu, and gives the table the focus when a note is done.
    ReviewBar(Commands& commands, ResultTable& table, Words words = usualWords());

    /// Sets what is selected, whether it can be decided on, and its note. A note that is being typed is dropped if the
    /// identity changes.
    void setSubject(const QString& identity, bool decidable, const QString& note);

signals:
    void decided(lw::Verdict verdict);
    /// Is emitted when a note is finished, either by Enter, which also asks to move on to the next result, or by
    /// leaving the field.
    void noted(const QString& note, bool moveOn);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static Words usualWords();
    void nameCommands(const Words& words);
    void enableCommands(bool enabled);
    void closeNote();

    Commands& m_commands;
    ResultTable& m_table;
    Words m_words;
    QLineEdit* m_noteField;
    QString m_identity;
    QString m_note;
    bool m_decidable = false;
};

} // namespace lw::views
