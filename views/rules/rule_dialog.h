#pragma once

#include "core/engines/rules/formats/templates.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace lw::views {

class ParameterForm;

/// Asks for what a template needs, and shows the text that it will add. It deletes itself when it closes.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(QString text, QList<rules::TableOutline> tables, QWidget* parent);

    /// Returns the new lines, once the dialog is accepted.
    const QString& addition() const { return m_draft.addition; }
    void accept() override;

private:
    void present();
    void followTyping(const QString& typed);
    void preview();

    QString m_text;
    QList<rules::TableOutline> m_tables;
    QVariantMap m_values;
    rules::RuleDraft m_draft;
    ParameterForm* m_fields;
    QPlainTextEdit* m_preview;
    QLabel* m_problem;
};

} // namespace lw::views
