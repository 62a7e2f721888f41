#include "views/widgets/count_bar.h"

#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

CountBar::CountBar(const Stages& review, const QList<Count>& own)
    : m_counts(QList<Count>{review.all,
                            {Tr::tr("To review"), review.toReview},
                            {review.acceptedLabel, review.accepted, Mark::Accepted},
                            {review.rejectedLabel, review.rejected, Mark::Rejected},
                            {Tr::tr("Look again"), review.anotherLook, Mark::AnotherLook, true}} +
               own),
      m_lines(rowOf({})) {
    QHBoxLayout* stageRow = rowOf({});
    QHBoxLayout* ownRow = rowOf({});
    m_lines->addLayout(stageRow);
    m_lines->addLayout(ownRow, 1);
    setLayout(m_lines);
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
        (place < std::ssize(stages) ? stageRow : ownRow)->addWidget(button);
        setCount(place, 0);
    }
    stageRow->addStretch();
    ownRow->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &CountBar::chosenChanged);
}

void CountBar::setCount(int place, qint64 count) {
    QAbstractButton* button = m_buttons.button(place);
    button->setText(Tr::tr("%1 %2").arg(m_counts[place].label, countText(count)));
    button->setAccessibleDescription(countText(count));
    button->setVisible(button->isEnabled() && (count > 0 || !m_counts[place].rare || button->isChecked()));
    // Only another width joins the lines again, so that the list does not hop as the numbers change.
    if (isVisible() && !fitsInOneLine(0)) {
        m_lines->setDirection(QBoxLayout::TopToBottom);
    }
}

bool CountBar::fitsInOneLine(int spare) const {
    // With the counts that may yet appear, so that a decision does not move the list down.
    int needed = spare - m_lines->spacing();
    for (const QAbstractButton* button : m_buttons.buttons()) {
        needed += button->isEnabled() ? button->sizeHint().width() + m_lines->spacing() : 0;
    }
    return needed <= m_room;
}

void CountBar::resizeEvent(QResizeEvent* /*event*/) {
    // The whole headline counts, or the word that stands beside the counts during a run would move the list each time.
    if (const int room = (isWindow() ? this : parentWidget())->width(); std::exchange(m_room, room) != room) {
        m_lines->setDirection(fitsInOneLine(fontMetrics().horizontalAdvance(QStringLiteral("000")))
                                  ? QBoxLayout::LeftToRight
                                  : QBoxLayout::TopToBottom);
    }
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
