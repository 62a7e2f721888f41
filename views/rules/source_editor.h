#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/formats/templates.h"

#include <QWidget>

class QsciScintilla;

namespace lw::views {

/// An editor for rules, patterns or functions, with highlighting, completion of names, and remarks under the lines that
/// they are about. It keeps QScintilla's headers out of ours.
class SourceEditor : public QWidget {
    Q_OBJECT

public:
    struct Remark {
        Location location;
        QString text;
        bool isError = false;
    };

    explicit SourceEditor(analyses::RuleText which);

    QString text() const;
    /// Emits nothing, and forgets what could be undone.
    void setText(const QString& text);
    void setVocabulary(const rules::Vocabulary& vocabulary) { m_vocabulary = vocabulary; }
    void setRemarks(const QList<Remark>& remarks);
    /// Lines count from 1.
    void showLine(qint64 line);
    qint64 currentLine() const;

signals:
    void edited();
    void cursorMoved();
    /// Esc was pressed.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyPalette();
    void underline(const Location& location);
    void complete();

    analyses::RuleText m_which;
    QsciScintilla* m_editor;
    rules::Vocabulary m_vocabulary;
};

/// The names that could stand at the end of the start of a line, sorted, and how much of one has been typed.
struct Completion {
    QStringList names;
    QString typed;
};
Completion completionOf(const QString& lineStart, analyses::RuleText which, const rules::Vocabulary& known);

} // namespace lw::views
