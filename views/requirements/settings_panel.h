#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/widgets/parameter_form.h"

#include <QLabel>

namespace lw::views {

/// The inputs and settings of the requirements analysis. A change takes effect at once.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(RequirementsAnalysis& analysis);

private:
    /// What the items offer to choose from.
    struct Survey {
        QString sources;
        /// FIELD=VALUE for the fields that divide the items into a few sets.
        QList<Parameter::Choice> sets;
    };

    static Survey survey(const requirements::ItemSet& items, const Progress& progress);
    void surveyItems();
    void present();
    Parameters scopeParameters() const;
    void changeScope(const QString& key, const QVariant& value);

    RequirementsAnalysis& m_analysis;
    requirements::SharedItems m_surveyed;
    QList<Parameter::Choice> m_sets;
    QLabel* m_sources;
    ParameterForm* m_scope;
    ParameterForm* m_queue;
    ParameterForm* m_method;
    JobSlot m_surveying;
};

} // namespace lw::views
