#include "views/shell/settings_zone.h"

#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

SettingsZone::SettingsZone(Analysis& analysis)
    : m_analysis(analysis), m_inputs(new InputList(analysis.workspace(), analysis.type())),
      m_usual(new ParameterForm(QFormLayout::WrapAllRows)), m_advanced(new ParameterForm(QFormLayout::WrapAllRows)),
      m_toggle(textButton("folded", Tr::tr("Advanced"))), m_inputsColumn(columnOf({m_inputs})),
      m_settingsColumn(columnOf({m_usual})), m_advancedColumn(columnOf({m_advanced})),
      m_settingsSection(sectionOf(Tr::tr("Settings"), widgetOf(m_settingsColumn))) {
    QWidget* advanced = widgetOf(m_advancedColumn);
    advanced->setObjectName("advancedSettings");
    advanced->hide();
    m_toggle->setObjectName("advanced");
    m_toggle->setCheckable(true);
    m_toggle->setFont(m_settingsSection->findChild<QLabel*>()->font());
    connect(m_toggle, &QToolButton::toggled, this, [this, advanced](bool open) {
        advanced->setVisible(open);
        m_toggle->setIcon(icon(open ? "unfolded" : "folded"));
        emit advancedToggled();
    });
    setLayout(sectionsOf({widgetOf(m_inputsColumn), m_settingsSection, widgetOf(columnOf({m_toggle, advanced}))}));
    for (const ParameterForm* form : {m_usual, m_advanced}) {
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { edit(key, value); });
    }
}

void SettingsZone::presentSettings(Parameters parameters, const QStringList& usualKeys, const QVariantMap& values) {
    Parameters usual;
    for (const QString& key : usualKeys) {
        if (const auto found = std::ranges::find(parameters, key, &Parameter::key); found != parameters.end()) {
            usual << parameters.takeAt(found - parameters.begin());
        }
    }
    m_usual->present(usual, values);
    m_advanced->present(parameters, values);
    m_settingsSection->setVisible(!usual.isEmpty() || m_settingsColumn->count() > 1);
    const bool isInUse = std::ranges::any_of(
        parameters, [&](const Parameter& each) { return values.value(each.key, each.byDefault) != each.byDefault; });
    if (!std::exchange(m_isAdvancedInUse, isInUse) && isInUse) {
        openAdvanced();
    }
}

} // namespace lw::views
