#include "views/requirements/copies_box.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// Nobody ticks off more by hand.
constexpr std::size_t mostListedCopies = 500;

} // namespace

CopiesBox::CopiesBox() : m_list(new QListWidget), m_keep(new QPushButton(Tr::tr("Keep the Selected Item"))) {
    constexpr int shownLines = 4;
    m_list->setObjectName("copies");
    m_list->setAccessibleName(Tr::tr("Copies"));
    m_list->setToolTip(
        Tr::tr("Select a copy to compare it with the kept item. Untick one that is no duplicate of it."));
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

void CopiesBox::present(const analyses::SharedReview& review, std::span<const requirements::ItemIndex> members) {
    if (review->items() == m_items && std::ranges::equal(members, m_members)) {
        return;
    }
    m_items = review->items();
    m_members.assign(members.begin(), members.end());
    m_choice = members.empty() ? analyses::CopyChoice() : analyses::usualChoice(*review, members);
    listMembers();
    setVisible(!members.empty());
}

void CopiesBox::listMembers() {
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const requirements::ItemIndex member : m_members | std::views::take(mostListedCopies)) {
        const QString label = m_items->label(member);
        const bool isKept = member == m_choice.kept;
        auto* entry = new QListWidgetItem(
            (isKept ? Tr::tr("%1 (kept)").arg(label) : label) + " · " + (*m_items)[member].title(), m_list);
        entry->setFlags(entry->flags().setFlag(Qt::ItemIsUserCheckable, !isKept));
        entry->setCheckState(isKept || std::ranges::binary_search(m_choice.duplicates, member) ? Qt::Checked
                                                                                               : Qt::Unchecked);
    }
    if (m_members.size() > mostListedCopies) {
        (new QListWidgetItem(Tr::tr("and %1 more").arg(m_members.size() - mostListedCopies), m_list))->setFlags({});
    }
    m_keep->setEnabled(false);
}

void CopiesBox::followTick(QListWidgetItem* entry) {
    const requirements::ItemIndex member = m_members.at(std::size_t(m_list->row(entry)));
    std::erase(m_choice.duplicates, member);
    if (entry->checkState() == Qt::Checked) {
        m_choice.duplicates.insert(std::ranges::lower_bound(m_choice.duplicates, member), member);
    }
    emit choiceChanged();
}

void CopiesBox::followSelection() {
    const auto row = std::size_t(m_list->currentRow());
    m_keep->setEnabled(row < m_members.size() && m_members[row] != m_choice.kept);
    if (m_keep->isEnabled()) {
        emit comparisonWanted(analyses::endsOf(*m_items, {.from = m_members[row], .to = m_choice.kept}));
    }
}

void CopiesBox::keepSelected() {
    const int row = m_list->currentRow();
    const requirements::ItemIndex former = std::exchange(m_choice.kept, m_members.at(std::size_t(row)));
    std::erase(m_choice.duplicates, m_choice.kept);
    m_choice.duplicates.insert(std::ranges::lower_bound(m_choice.duplicates, former), former);
    m_list->setFocus();
    listMembers();
    m_list->setCurrentRow(row);
    emit choiceChanged();
}

QString CopiesBox::consequence() const {
    return Tr::plural(
               "Accepting records %Ln {item as a duplicate|items as duplicates} of %1. Rejecting marks the group as "
               "recurring work, and no copy of it is proposed again.",
               std::ssize(m_choice.duplicates))
        .arg(m_items->label(m_choice.kept));
}

} // namespace lw::views
