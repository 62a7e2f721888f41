#include "views/requirements/field_editor.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QFormLayout>

namespace lw::views {

FieldEditor::FieldEditor(QList<requirements::Field> fields, const QStringList& columns) : m_fields(std::move(fields)) {
    constexpr qsizetype longestUnbroken = 30;
    QList<requirements::Field> listed = m_fields;
    for (const QString& column : columns) {
        if (std::ranges::count(m_fields, column, &requirements::Field::name) == 0) {
            listed.append({.name = column});
        }
    }
    auto* form = new QFormLayout;
    form->setContentsMargins(spacing::small, spacing::small, spacing::small, spacing::small);
    form->setVerticalSpacing(spacing::small);
    for (const requirements::Field& field : std::as_const(listed)) {
        auto* line = new QLineEdit;
        line->setAccessibleName(field.name);
        line->setMaxLength(std::numeric_limits<int>::max());
        line->setText(field.value);
        line->setCursorPosition(0);
        QLabel* name = plainLabel(field.name);
        name->setWordWrap(field.name.size() > longestUnbroken);
        form->addRow(name, line);
        m_lines << line;
    }
    setAccessibleName(Tr::tr("Other columns"));
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(widgetOf(form));
}

QList<requirements::Field> FieldEditor::fields() const {
    QList<requirements::Field> typed;
    for (qsizetype at = 0; at < m_lines.size(); ++at) {
        const QString value = m_lines[at]->text().trimmed();
        if (!m_lines[at]->isModified() && at < m_fields.size()) {
            typed << m_fields[at];
        } else if (!value.isEmpty()) {
            typed.append({.name = m_lines[at]->accessibleName(), .value = value});
        }
    }
    return typed;
}

} // namespace lw::views
