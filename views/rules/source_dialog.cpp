#include "views/rules/source_dialog.h"

#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

namespace lw::views {

SourceDialog::SourceDialog(rules::SourceForm form, rules::Sources sources, rules::Vocabulary vocabulary,
                           QWidget* parent)
    : QDialog(parent), m_form(std::move(form)), m_sources(std::move(sources)), m_vocabulary(std::move(vocabulary)),
      m_fields(new ParameterForm(QFormLayout::DontWrapRows)), m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_form.title);
    m_problem->setObjectName("problem");
    auto* buttons = dialogButtons(*this);
    connect(m_fields, &ParameterForm::edited, this, [this](const QString& key, const QVariant& value) {
        m_values.insert(key, value);
        present();
    });
    setLayout(padded(columnOf({m_fields, m_problem, nullptr, buttons})));
    present();
    m_fields->nextInFocusChain()->setFocus();
    // Wide enough for the longest template in any language, but not for any name that the data may have.
    const int letter = fontMetrics().averageCharWidth();
    resize(std::clamp(sizeHint().width() + 4 * letter, 64 * letter, 110 * letter), 16 * fontMetrics().height());
}

void SourceDialog::present() {
    m_fields->present(m_form.fields(m_vocabulary, m_values), m_values);
    setLine(m_problem, {});
}

void SourceDialog::accept() {
    // A field reports what was typed when it loses the focus.
    setFocus();
    const Outcome outcome = attempt([this] {
        QVariantMap values;
        for (const Parameter& field : m_form.fields(m_vocabulary, m_values)) {
            values.insert(field.key, field.valueIn(m_values));
        }
        m_sources = m_form.apply(m_sources, m_vocabulary, values);
    });
    if (outcome.error) {
        setLine(m_problem, outcome.error->message(), Mark::Rejected);
    } else {
        QDialog::accept();
    }
}

} // namespace lw::views
