#pragma once

#include "core/project/constraints/rules_run.h"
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
    WhyDialog(project::SharedCheck check, const QString& rule, const QList<NamedRecord>& records, QWidget* parent);

    /// Both once it is accepted.
    const constraints::Question& question() const { return m_question; }
    const QList<NamedRecord>& records() const { return m_records; }
    void accept() override;

private:
    const constraints::RulePlan& chosenRule() const;
    void present();

    project::SharedCheck m_check;
    QVariantMap m_values;
    ParameterForm* m_fields;
    QLabel* m_sentence;
    QLabel* m_problem;
    constraints::Question m_question;
    QList<NamedRecord> m_records;
};

} // namespace lw::views
