#include "views/requirements/copies_box.h"

#include "core/analyses/requirements/review/keepers.h"
#include "core/base/tr.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// Nobody ticks off more by hand.
constexpr std::size_t mostListedCopies = 500;

} // namespace

CopiesBox::CopiesBox() : m_list(new QListWidget), m_keep(new QPushButton(Tr::tr("Keep the Selected Item"))) {
    constexpr int shownLines = 5;
    m_list->setObjectName("copies");
    m_list->setAccessibleName(Tr::tr("Copies"));
    m_list->setToolTip(
        Tr::tr("Select a copy to compare it with the kept item. Untick any that does not duplicate it."));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(shownLines * (fontMetrics().height() + spacing::small));
    m_keep->setObjectName("keepCopy");
    setLayout(columnOf({m_list, m_keep}));
    connect(m_list, &QListWidget::itemChanged, this, &CopiesBox::followTick);
    connect(m_list, &QListWidget::currentRowChanged, this, &CopiesBox::followSelection);
    connect(m_keep, &QPushButton::clicked, this, &CopiesBox::keepSelected);
    hide();
}

void CopiesBox::present(const analyses::SharedReview& review, std::vector<requirements::ItemIndex> members) {
    const analyses::SharedReview before = std::exchange(m_review, review);
    if (before && before->items() == review->items() && members == m_choice.members) {
        return;
    }
    m_choice = members.empty() ? analyses::CopyChoice() : analyses::usualChoice(*review, std::move(members));
    listMembers();
    setVisible(count() > 0);
}

QString CopiesBox::textOf(requirements::ItemIndex item) const {
    const requirements::ItemSet& items = *m_review->items();
    QStringList parts{items.label(item)};
    if (item == m_choice.kept) {
        parts << Tr::tr("kept");
    } else if (m_review->clusters().clusterOf(item) == m_review->clusters().clusterOf(m_choice.kept)) {
        parts << Tr::tr("already a duplicate");
    }
    if (analyses::isClosed(items[item])) {
        parts << Tr::tr("closed");
    }
    return (parts << items[item].title()).join(" · ");
}

void CopiesBox::listMembers() {
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_listed.assign(count() > 0 ? 1 : 0, m_choice.kept);
    std::ranges::remove_copy(m_choice.members, std::back_inserter(m_listed), m_choice.kept);
    for (const requirements::ItemIndex item : m_listed | std::views::take(mostListedCopies)) {
        const requirements::Clusters& clusters = m_review->clusters();
        auto* entry = new QListWidgetItem(textOf(item), m_list);
        entry->setFlags(entry->flags().setFlag(Qt::ItemIsUserCheckable,
                                               clusters.clusterOf(item) != clusters.clusterOf(m_choice.kept)));
        entry->setCheckState(m_choice.excluded.contains(item) ? Qt::Unchecked : Qt::Checked);
    }
    if (m_listed.size() > mostListedCopies) {
        (new QListWidgetItem(Tr::tr("and %1 more").arg(m_listed.size() - mostListedCopies), m_list))->setFlags({});
    }
    m_keep->setEnabled(false);
}

void CopiesBox::followTick(QListWidgetItem* entry) {
    const requirements::ItemIndex member = m_listed.at(std::size_t(m_list->row(entry)));
    m_choice.excluded.remove(member);
    if (entry->checkState() != Qt::Checked) {
        m_choice.excluded << member;
    }
    emit choiceChanged();
}

void CopiesBox::followSelection() {
    const int row = m_list->currentRow();
    m_keep->setEnabled(row > 0 && row < std::ssize(m_listed));
    if (m_keep->isEnabled()) {
        emit comparisonWanted(analyses::endsOf(*m_review->items(), {.from = m_listed[row], .to = m_choice.kept}));
    }
}

void CopiesBox::keepSelected() {
    m_choice.kept = m_listed.at(std::size_t(m_list->currentRow()));
    m_choice.excluded.remove(m_choice.kept);
    m_list->setFocus();
    listMembers();
    m_list->setCurrentRow(0);
    emit choiceChanged();
}

QString CopiesBox::consequence() const {
    const QString accepting = Tr::plural("Accepting records %Ln {item as a duplicate|items as duplicates} of %1.",
                                         std::ssize(m_choice.newDuplicates(*m_review)));
    return accepting.arg(m_review->items()->label(m_choice.kept)) + u' ' +
           (m_choice.hasDuplicates(*m_review)
                ? Tr::tr("Rejecting keeps the row's two items in separate clusters.")
                : Tr::tr("Rejecting marks the group as recurring work, and no copy of it is proposed again."));
}

} // namespace lw::views
