#pragma once

#include "core/base/verdict.h"
#include "views/widgets/commands.h"

#include <QLineEdit>

namespace lw::views {

class ResultTable;

/// The buttons that accept, reject, note and clear whatever a tab has selected. The bar that is on screen answers to
/// the commands.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    /// What the two verdicts are called, with their access keys, in buttons and menu while the bar is on screen.
    struct Words {
        QString accept;
        QString reject;
    };

    /// The bar also puts its commands in the table's menu, and gives the table the keys when a note is done.
    ReviewBar(Commands& commands, ResultTable& table, Words words = usualWords());

    /// Whether there is something to decide on, and the note it has. A note being typed is dropped if that changes.
    void setSubject(const QString& identity, bool decidable, const QString& note);

signals:
    void decided(lw::Verdict verdict);
    /// By Enter, which also asks for the next result, or by leaving the field.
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
