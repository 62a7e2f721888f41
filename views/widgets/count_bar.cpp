#include "views/widgets/count_bar.h"

#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

namespace lw::views {

bool isAt(Stage stage, Standing standing) {
    ReviewCounts counts;
    counts.add(standing);
    return countAt(stage, counts) > 0;
}

qint64 countAt(Stage stage, const ReviewCounts& counts) {
    return std::array{counts.toReview() + counts.reviewed() + counts.sure, counts.toReview(), counts.accepted,
                      counts.rejected, counts.suspect}
        .at(std::size_t(stage));
}

QString reviewedText(const ReviewCounts& counts) {
    return Tr::tr("%1 of %2 reviewed")
        .arg(countText(counts.reviewed()), countText(counts.toReview() + counts.reviewed()));
}

CountBar::CountBar(const Stages& review, const QList<Count>& own)
    : m_counts(QList<Count>{review.all,
                            {Tr::tr("To review"), review.toReview},
                            {review.acceptedLabel, review.accepted, Mark::Accepted},
                            {review.rejectedLabel, review.rejected, Mark::Rejected},
                            {Tr::tr("of which suspect"), review.suspect, Mark::Suspect, true}} +
               own),
      m_lines(rowOf({})), m_buttons(this), m_sure(mutedLabel()) {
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
        setCount(place, 0);
        if (place >= stageCount) {
            ownRow->addWidget(button);
        }
    }
    // The signs show that the counts add up.
    for (const auto& [stage, sign] : {std::pair(Stage::All, ""),
                                      {Stage::ToReview, "="},
                                      {Stage::Suspect, ""},
                                      {Stage::Accepted, "+"},
                                      {Stage::Rejected, "+"}}) {
        if (*sign != 0) {
            QLabel* label = mutedLabel(sign);
            label->setWordWrap(false);
            stageRow->addWidget(label);
        }
        stageRow->addWidget(m_buttons.button(int(stage)));
    }
    m_sure->setWordWrap(false);
    m_sure->setObjectName("sureCount");
    m_sure->setToolTip(Tr::tr("These have no verdict and need none, because the method is sure of them."));
    stageRow->addWidget(m_sure);
    m_sure->hide();
    m_lines->setSpacing(spacing::large);
    stageRow->addStretch();
    ownRow->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &CountBar::chosenChanged);
}

void CountBar::setCounts(const ReviewCounts& review, const QList<qint64>& own) {
    m_sure->setText("+  " + Tr::tr("%1 %2").arg(Tr::tr("Sure"), countText(review.sure)));
    m_sure->setVisible(review.sure > 0);
    for (int place = 0; place < m_counts.size(); ++place) {
        setCount(place, place < stageCount ? countAt(Stage(place), review) : own.value(place - stageCount));
    }
}

void CountBar::setCount(int place, qint64 count) {
    QAbstractButton* button = m_buttons.button(place);
    button->setText(Tr::tr("%1 %2").arg(m_counts[place].label, countText(count)));
    button->setAccessibleDescription(countText(count));
    button->setVisible(button->isEnabled() && (count > 0 || !m_counts[place].rare || button->isChecked()));
    // Only another width joins the lines again, so that the list does not hop as the numbers change.
    if (isVisible() && !fitsInOneLine(0)) {
        setOneLine(false);
    }
}

bool CountBar::fitsInOneLine(int spare) const {
    // With the counts that may yet appear, so that a decision does not move the list down.
    int needed = spare + 3 * (fontMetrics().horizontalAdvance(u'=') + spacing::small) + spacing::large;
    needed += m_sure->isHidden() ? 0 : m_sure->sizeHint().width() + spacing::small;
    for (const QAbstractButton* button : m_buttons.buttons()) {
        needed += button->isEnabled() ? button->sizeHint().width() + spacing::small : 0;
    }
    return needed <= m_room;
}

void CountBar::resizeEvent(QResizeEvent* /*event*/) {
    if (std::exchange(m_room, width()) != width()) {
        setOneLine(fitsInOneLine(fontMetrics().horizontalAdvance(QStringLiteral("000"))));
    }
}

void CountBar::setOneLine(bool isOneLine) {
    m_lines->setDirection(isOneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_lines->setSpacing(isOneLine ? spacing::large : 0);
}

void CountBar::offer(int place, bool offered) {
    m_buttons.button(place)->setEnabled(offered);
    if (!offered) {
        m_buttons.button(place)->hide();
        choosePlace(place == m_buttons.checkedId() ? 0 : m_buttons.checkedId());
    }
}

void CountBar::choosePlace(int place) {
    if (place != m_buttons.checkedId()) {
        m_buttons.button(place)->click();
    }
}

} // namespace lw::views
