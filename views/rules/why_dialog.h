#pragma once

#include "core/analyses/rules/rules_run.h"
#include "views/rules/finding_text.h"

#include <QDialog>

class QLabel;

namespace lw::views {

class ParameterForm;

/// Asks for a rule, and for the line of a record for any of its variables. It deletes itself when it closes.
class WhyDialog : public QDialog {
    Q_OBJECT

public:
    /// The check must have rules. The rule and the records are only offered.
    WhyDialog(analyses::SharedCheck check, const QString& rule, const QList<NamedRecord>& records, QWidget* parent);

    /// Both once it is accepted.
    const rules::Question& question() const { return m_question; }
    const QList<NamedRecord>& records() const { return m_records; }
    void accept() override;

private:
    const rules::RulePlan& chosenRule() const;
    void present();

    analyses::SharedCheck m_check;
    QVariantMap m_values;
    ParameterForm* m_fields;
    QLabel* m_sentence;
    QLabel* m_problem;
    rules::Question m_question;
    QList<NamedRecord> m_records;
};

} // namespace lw::views
