#include "views/widgets/parameter_form.h"

#include "views/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace lw::views {
namespace {

/// Takes a point or a comma as the decimal sign. QDoubleSpinBox drops the one that parts thousands: 1.5 would be 15.
class NumberBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override {
        if (decimals() > 0) {
            text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
        }
        return QDoubleSpinBox::validate(text, position);
    }
};

/// What must be equal for two lists of parameters to share their fields.
QStringList shapeOf(const Parameters& parameters) {
    QStringList shape;
    for (const Parameter& parameter : parameters) {
        shape << parameter.key;
        for (const Parameter::Choice& choice : parameter.choices) {
            shape << choice.key << choice.label;
        }
    }
    return shape;
}

void setFieldValue(QWidget* field, const QVariant& value) {
    const QSignalBlocker quiet(field);
    if (auto* box = qobject_cast<QCheckBox*>(field)) {
        box->setChecked(value.toBool());
    } else if (auto* choices = qobject_cast<QComboBox*>(field)) {
        choices->setCurrentIndex(choices->findData(value.toString()));
    } else if (auto* number = qobject_cast<QDoubleSpinBox*>(field)) {
        number->setValue(value.toDouble());
    } else if (auto* line = qobject_cast<QLineEdit*>(field)) {
        line->setText(value.toString());
    }
}

} // namespace

ParameterForm::ParameterForm(QFormLayout::RowWrapPolicy wrap) : m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(spacing::small);
    m_form->setRowWrapPolicy(wrap);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void ParameterForm::present(const Parameters& parameters, const QVariantMap& values) {
    if (QStringList shape = shapeOf(parameters); shape != m_shape) {
        m_shape = std::move(shape);
        rebuild(parameters);
    }
    for (qsizetype at = 0; at < parameters.size(); ++at) {
        setFieldValue(m_fields[at], values.value(parameters[at].key, parameters[at].byDefault));
    }
}

void ParameterForm::rebuild(const Parameters& parameters) {
    const QString focused = focusWidget() && focusWidget()->hasFocus() ? focusWidget()->objectName() : QString();
    // Later, because the field whose signal led here may be among them.
    while (m_form->rowCount() > 0) {
        const QFormLayout::TakeRowResult row = m_form->takeRow(0);
        for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
            if (item) {
                item->widget()->disconnect(this);
                item->widget()->setObjectName({});
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
        }
    }
    m_fields.clear();
    for (const Parameter& parameter : parameters) {
        QWidget* field = makeField(parameter);
        field->setObjectName(parameter.key);
        field->setAccessibleName(parameter.label);
        field->setToolTip(asToolTip(parameter.help));
        if (parameter.byDefault.typeId() == QMetaType::Bool) {
            m_form->addRow(field);
        } else {
            m_form->addRow(parameter.label, field);
        }
        if (parameter.key == focused) {
            field->setFocus();
        }
        m_fields << field;
    }
    // New widgets come last in their window's tab order. They belong where the form is, which must take the focus for
    // Qt to order others after it.
    setFocusPolicy(Qt::TabFocus);
    QWidget* previous = this;
    for (QWidget* field : std::as_const(m_fields)) {
        setTabOrder(std::exchange(previous, field), field);
    }
    setFocusPolicy(Qt::NoFocus);
}

QWidget* ParameterForm::makeField(const Parameter& parameter) {
    const auto report = [this, key = parameter.key](const QVariant& value) { emit edited(key, value); };
    const int type = parameter.byDefault.typeId();
    if (type == QMetaType::Bool) {
        auto* box = new QCheckBox(parameter.label);
        connect(box, &QCheckBox::toggled, this, report);
        return box;
    }
    if (type == QMetaType::Int || type == QMetaType::Double) {
        auto* number = new NumberBox;
        number->setDecimals(type == QMetaType::Int ? 0 : 2);
        number->setRange(parameter.minimum, parameter.maximum);
        number->setSingleStep(parameter.maximum <= 1 ? 0.01 : 1);
        number->setKeyboardTracking(false);
        number->setAlignment(Qt::AlignRight);
        number->setMinimumWidth(4 * spacing::large);
        connect(number, &QDoubleSpinBox::valueChanged, this,
                [report, parameter](double value) { report(parameter.checked(value)); });
        return number;
    }
    if (!parameter.choices.isEmpty()) {
        auto* choices = new QComboBox;
        constexpr qsizetype mostLetters = 16;
        qsizetype letters = 1;
        for (const Parameter::Choice& choice : parameter.choices) {
            choices->addItem(choice.label, choice.key);
            letters = std::max(letters, choice.label.size());
        }
        choices->setMinimumContentsLength(int(std::min(letters, mostLetters)));
        connect(choices, &QComboBox::currentIndexChanged, this, [report, choices] { report(choices->currentData()); });
        return choices;
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [report, line] {
        if (line->isModified()) {
            line->setModified(false);
            report(line->text().trimmed());
        }
    });
    return line;
}

} // namespace lw::views
