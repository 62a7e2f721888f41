#include "views/similarity/coverage_counts.h"

#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

constexpr int allStates = int(analyses::coverageStates.size());

} // namespace

CoverageCounts::CoverageCounts() : m_buttons(this) {
    const std::array marks{Mark::Accepted, Mark::Suspect, Mark::None, Mark::None, Mark::None};
    QHBoxLayout* row = rowOf({});
    for (const int place : {allStates, 0, 1, 2, 3}) {
        QToolButton* button =
            iconButton({}, place == allStates ? Tr::tr("Requirements") : labelOf(analyses::CoverageState(place)));
        button->setIcon(markIcon(marks.at(place)));
        button->setToolButtonStyle(button->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setToolTip(place == allStates ? Tr::tr("Every requirement of the set, in the order of its document.")
                                              : meaningOf(analyses::CoverageState(place)));
        button->setCheckable(true);
        button->setChecked(place == allStates);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMinimumWidth(spacing::large);
        m_buttons.addButton(button, place);
        if (place != allStates) {
            QLabel* sign = mutedLabel(place == 0 ? "=" : "+");
            sign->setWordWrap(false);
            row->addWidget(sign);
        }
        row->addWidget(button);
    }
    row->addStretch();
    setLayout(row);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &CoverageCounts::chosenChanged);
}

void CoverageCounts::present(const analyses::Coverage& coverage, analyses::Level level) {
    const auto setCount = [this](int place, const QString& label, qint64 count) {
        QAbstractButton* button = m_buttons.button(place);
        button->setText(Tr::tr("%1 %2").arg(label, countText(count)));
        button->setAccessibleName(label);
        button->setAccessibleDescription(countText(count));
    };
    setCount(allStates, Tr::tr("Requirements"), std::ssize(coverage.sets()->members(level)));
    for (const analyses::CoverageState state : analyses::coverageStates) {
        setCount(int(state), labelOf(state, level), coverage.count(level, state));
    }
}

std::optional<analyses::CoverageState> CoverageCounts::chosen() const {
    return m_buttons.checkedId() == allStates ? std::nullopt
                                              : std::optional(analyses::CoverageState(m_buttons.checkedId()));
}

void CoverageCounts::chooseAll() {
    if (chosen()) {
        m_buttons.button(allStates)->click();
    }
}

} // namespace lw::views
