#include "views/widgets/count_bar.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

CountBar::CountBar(QList<Count> counts) : m_counts(std::move(counts)) {
    QHBoxLayout* row = rowOf({});
    setLayout(row);
    for (int place = 0; place < m_counts.size(); ++place) {
        QToolButton* button = iconButton({}, m_counts[place].label);
        button->setIcon(markIcon(m_counts[place].mark));
        button->setToolButtonStyle(button->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        button->setToolTip(m_counts[place].help);
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMinimumWidth(spacing::large);
        m_buttons.addButton(button, place);
        row->addWidget(button);
        setCount(place, 0);
    }
    row->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &CountBar::chosenChanged);
}

void CountBar::setCount(int place, qint64 count) {
    QAbstractButton* button = m_buttons.button(place);
    button->setText(Tr::tr("%1 %2").arg(m_counts[place].label, countText(count)));
    button->setAccessibleDescription(countText(count));
    button->setVisible(button->isEnabled() && (count > 0 || !m_counts[place].rare || button->isChecked()));
}

void CountBar::setOffered(int place, bool offered) {
    m_buttons.button(place)->setEnabled(offered);
    if (!offered) {
        m_buttons.button(place)->hide();
        choose(place == chosen() ? 0 : chosen());
    }
}

void CountBar::choose(int place) {
    if (place != chosen()) {
        m_buttons.button(place)->click();
    }
}

} // namespace lw::views
