#pragma once

#include "views/rules/completion.h"
#include "views/rules/rule_remarks.h"

#include <QWidget>

class QsciScintilla;

namespace lw::views {

/// An editor for the rule language, with highlighting, completion of names, and remarks under the lines that they are
/// about. It keeps QScintilla's headers out of ours.
class SourceEditor : public QWidget {
    Q_OBJECT

public:
    SourceEditor();

    QString text() const;
    /// Emits nothing, and forgets what could be undone.
    void setText(const QString& text);
    void setFields(const FieldsOfData& fields) { m_fields = fields; }
    void setRemarks(const QList<RuleRemark>& remarks);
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

    QsciScintilla* m_editor;
    FieldsOfData m_fields;
};

} // namespace lw::views
