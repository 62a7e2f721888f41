#pragma once

#include "core/base/verdict.h"
#include "views/widgets/commands.h"

#include <QLineEdit>

namespace lw::views {

/// Accept, Reject, Note and Clear for whatever a tab has selected. The bar that is on screen answers to the commands.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    /// What the two verdicts are called, with their access keys, in buttons and menu while the bar is on screen.
    struct Words {
        QString accept;
        QString reject;
    };

    explicit ReviewBar(Commands& commands, Words words = usualWords());

    /// Whether there is something to decide on, and the note it has. A note being typed is dropped if that changes.
    void setSubject(const QString& identity, bool decidable, const QString& note);

signals:
    void decided(lw::Verdict verdict);
    /// By Enter, which also asks for the next result, or by leaving the field.
    void noted(const QString& note, bool moveOn);
    /// The note's field has closed, and the list should have the keys again.
    void finishedTyping();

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
    Words m_words;
    QLineEdit* m_noteField;
    QString m_identity;
    QString m_note;
    bool m_decidable = false;
};

} // namespace lw::views
