#include "views/requirements/set_swapper.h"

#include "core/analyses/requirements/review/set_direction.h"
#include "views/widgets/parts.h"

#include <QPushButton>

namespace lw::views {

SetSwapper::SetSwapper(RequirementsAnalysis& analysis) : m_analysis(analysis), m_advice(plainLabel()) {
    auto* swap = new QPushButton(Tr::tr("Swap the Sets"));
    swap->setObjectName("swapSets");
    m_advice->setObjectName("direction");
    setLayout(columnOf({m_advice, swap}));
    connect(swap, &QPushButton::clicked, this, [&analysis] {
        const QVariantMap settings = analysis.settings();
        analysis.changeSettings({{keys::from, settings.value(keys::to)}, {keys::to, settings.value(keys::from)}});
    });
    connect(&analysis, &RequirementsAnalysis::settingsChanged, this, &SetSwapper::present);
    connect(&analysis, &RequirementsAnalysis::runChanged, this, &SetSwapper::present);
    hide();
}

void SetSwapper::present() {
    const QVariantMap& settings = m_analysis.settings();
    const bool isBackwards = !analyses::adviceOnDirection(*m_analysis.review(), settings).isEmpty();
    setLine(m_advice, isBackwards ? Tr::tr("The imported links say that the second set is the high level.") : QString(),
            Mark::Suspect);
    setVisible(!settings.value(keys::from).toString().isEmpty() && !settings.value(keys::to).toString().isEmpty());
}

} // namespace lw::views
