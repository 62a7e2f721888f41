#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/shell/settings_zone.h"

#include <QLabel>

namespace lw::views {

/// The inputs and settings of the requirements analysis. A change takes effect at once.
class SettingsPanel : public SettingsZone {
    Q_OBJECT

public:
    explicit SettingsPanel(RequirementsAnalysis& analysis);

private:
    /// What the items offer to choose from.
    struct Survey {
        QList<InputList::Holding> sources;
        /// FIELD=VALUE for the fields that divide the items into a few sets.
        QList<Parameter::Choice> sets;
    };

    static Survey survey(const requirements::ItemSet& items, const Progress& progress);
    void surveyItems();
    void present();
    Parameters scopeParameters() const;
    void edit(const QString& key, const QVariant& value) override;

    RequirementsAnalysis& m_analysis;
    requirements::SharedItems m_surveyed;
    QList<Parameter::Choice> m_sets;
    JobSlot m_surveying;
};

} // namespace lw::views
