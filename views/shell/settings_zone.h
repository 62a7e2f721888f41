#pragma once

#include "views/shell/analysis.h"
#include "views/shell/input_list.h"
#include "views/widgets/parameter_form.h"

#include <QToolButton>

namespace lw::views {

/// Forms the left side of every tab, with three sections: Inputs, Settings for the few that most people need, and
/// Advanced for the rest. Advanced stays closed until the analyst opens it or one of its settings is in use.
class SettingsZone : public QWidget {
    Q_OBJECT

public:
    InputList& inputs() const { return *m_inputs; }
    bool showsAdvanced() const { return m_toggle->isChecked(); }

signals:
    void advancedToggled();

protected:
    explicit SettingsZone(Analysis& analysis);

    /// Shows a field for each parameter. Those with one of the usual keys stand outside Advanced, in the keys' order.
    void presentSettings(Parameters parameters, const QStringList& usualKeys, const QVariantMap& values);
    /// Each of these puts a further control at the end of its section.
    void addToInputs(QWidget* control) { m_inputsColumn->addWidget(control); }
    void addToSettings(QWidget* control) { m_settingsColumn->addWidget(control); }
    void addToAdvanced(QWidget* control) { m_advancedColumn->addWidget(control); }
    void openAdvanced() { m_toggle->setChecked(true); }
    /// Is called when a field has been edited. Unless it is overridden, it changes that one setting.
    virtual void edit(const QString& key, const QVariant& value) { m_analysis.changeSettings({{key, value}}); }

private:
    Analysis& m_analysis;
    InputList* m_inputs;
    ParameterForm* m_usual;
    ParameterForm* m_advanced;
    QToolButton* m_toggle;
    QVBoxLayout* m_inputsColumn;
    QVBoxLayout* m_settingsColumn;
    QVBoxLayout* m_advancedColumn;
    QWidget* m_settingsSection;
    bool m_isAdvancedInUse = false;
};

} // namespace lw::views
