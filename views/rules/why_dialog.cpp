#include "views/rules/why_dialog.h"

#include "core/base/tr.h"
#include "core/engines/rules/data/source.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

QString keyOfVariable(const QString& variable) {
    return "line-of-" + variable;
}

} // namespace

WhyDialog::WhyDialog(analyses::SharedCheck check, const QString& rule, const QList<NamedRecord>& records,
                     QWidget* parent)
    : QDialog(parent), m_check(std::move(check)), m_values{{"rule", rule}},
      m_fields(new ParameterForm(QFormLayout::DontWrapRows)), m_sentence(plainLabel()), m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Explain a Rule"));
    for (const auto& [variable, record] : records) {
        const QString file = m_check->setup.dataFiles.size() > 1 ? rules::dataNameOf(record->file) + u':' : QString();
        m_values.insert(keyOfVariable(variable),
                        record->line > 0 ? file + QString::number(record->line) : record->place());
    }
    m_problem->setObjectName("problem");
    auto* buttons = dialogButtons(*this);
    connect(m_fields, &ParameterForm::edited, this, [this](const QString& key, const QVariant& value) {
        m_values.insert(key, value);
        present();
    });
    QLabel* help =
        mutedLabel(m_check->data->itemOf
                       ? Tr::tr("Enter a record for each of the rule's variables, such as R-12 or items:R-12. Show the "
                                "Records lists their names. If you leave a field empty, an example record is used.")
                       : Tr::tr("Enter the line of a record for each of the rule's variables, such as 12, or orders:12 "
                                "if there are several files. If you leave a field empty, an example record is used."));
    setLayout(padded(columnOf({m_sentence, m_fields, help, m_problem, nullptr, buttons})));
    present();
    resize(64 * fontMetrics().averageCharWidth(), 16 * fontMetrics().height());
}

const rules::RulePlan& WhyDialog::chosenRule() const {
    return m_check->program->rules().at(
        std::size_t(std::max(m_check->program->findRule(m_values["rule"].toString()), 0)));
}

void WhyDialog::present() {
    m_values.insert("rule", chosenRule().rule->id);
    Parameters fields{{.key = "rule", .label = Tr::tr("Rule"), .byDefault = QString()}};
    for (const rules::Rule& rule : m_check->program->specification().rules) {
        fields.first().choices.push_back({rule.id, rule.id});
    }
    for (const QString& variable : chosenRule().variables) {
        fields.append({.key = keyOfVariable(variable),
                       .label = (m_check->data->itemOf ? Tr::tr("Record for %1") : Tr::tr("Line of %1")).arg(variable),
                       .byDefault = QString()});
    }
    m_fields->present(fields, m_values);
    setLine(m_sentence, sentenceOf(chosenRule().rule->formula));
    setLine(m_problem, {});
}

void WhyDialog::accept() {
    // A field reports what was typed when it loses the focus.
    setFocus();
    m_question = {.rule = chosenRule().rule->id};
    m_records.clear();
    const Outcome outcome = attempt([this] {
        for (const QString& variable : chosenRule().variables) {
            if (const QString place = m_values.value(keyOfVariable(variable)).toString(); !place.isEmpty()) {
                m_records.append({variable, analyses::recordChosen(*m_check->program, m_check->data->data,
                                                                   m_question.rule, variable, place)});
                m_question.choices.push_back({variable, m_records.last().record->number});
            }
        }
    });
    if (outcome.error) {
        setLine(m_problem, outcome.error->message(), Mark::Rejected);
    } else {
        QDialog::accept();
    }
}

} // namespace lw::views
