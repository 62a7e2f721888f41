#include "views/rules/rule_dialog.h"

#include "core/base/tr.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lw::views {

RuleDialog::RuleDialog(QString text, QList<rules::TableOutline> tables, QWidget* parent)
    : QDialog(parent), m_text(std::move(text)), m_tables(std::move(tables)),
      m_fields(new ParameterForm(QFormLayout::DontWrapRows)), m_preview(new QPlainTextEdit), m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("New Rule"));
    m_problem->setObjectName("problem");
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("Text to be added"));
    m_preview->setReadOnly(true);
    m_preview->setTabChangesFocus(true);
    m_preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_preview->setFixedHeight(6 * fontMetrics().lineSpacing());
    connect(m_fields, &ParameterForm::edited, this, [this](const QString& key, const QVariant& value) {
        m_values.insert(key, value);
        present();
    });
    setLayout(padded(columnOf({m_fields, nullptr, sectionOf(m_preview->accessibleName(), m_preview), m_problem,
                               dialogButtons(*this, Tr::tr("Add Rule"))})));
    present();
    m_fields->nextInFocusChain()->setFocus();
    // Wide enough for the longest template in any language, but not for any name that the data may have.
    const int letter = fontMetrics().averageCharWidth();
    resize(std::clamp(sizeHint().width() + 4 * letter, 80 * letter, 110 * letter), 24 * fontMetrics().height());
}

void RuleDialog::present() {
    preview();
    m_fields->present(m_draft.fields, m_draft.values);
    for (QLineEdit* line : m_fields->findChildren<QLineEdit*>()) {
        connect(line, &QLineEdit::textEdited, this, &RuleDialog::followTyping, Qt::UniqueConnection);
    }
}

/// The form reports a text only when it is finished, but the preview follows each key.
void RuleDialog::followTyping(const QString& typed) {
    m_values.insert(sender()->objectName(), typed.trimmed());
    preview();
}

void RuleDialog::preview() {
    m_draft = rules::draftRule(m_text, m_tables, m_values);
    m_preview->setPlainText(m_draft.addition);
    m_preview->setPlaceholderText(m_draft.problem);
    setLine(m_problem, {});
}

void RuleDialog::accept() {
    if (m_draft.problem.isEmpty()) {
        QDialog::accept();
    } else {
        setLine(m_problem, m_draft.problem, Mark::Rejected);
    }
}

} // namespace lw::views
