#include "views/rf2/change_tree.h"

#include "core/analyses/rf2/concept_rows.h"
#include "views/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>

namespace lw::views {
namespace {

constexpr int nodeRole = Qt::UserRole;

/// Returns the subtree with which the filter begins, or nothing.
QString leadingSubtree(const QString& filter) {
    static const QRegularExpression subtree(R"(^<<\s*[0-9]+(?=\s|$))");
    return subtree.match(filter).captured();
}

} // namespace

ChangeTree::ChangeTree(Jobs& jobs) : m_counting(jobs, Jobs::Lane::Quick) {
    setAccessibleName(Tr::tr("Where the changes lie"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(spacing::large - spacing::small);
    setExpandsOnDoubleClick(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(5 * spacing::large, 2 * spacing::large);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(spacing::large);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemExpanded, this, &ChangeTree::open);
    connect(this, &QTreeWidget::itemClicked, this, &ChangeTree::toggle);
}

ChangeTree::Branches ChangeTree::branchesOf(const rf2::Diff& diff, const Progress& progress) {
    // Those whose ancestors change are counted already, and they may be nearly all.
    const rf2::HierarchyDiff& hierarchy = *diff.hierarchy;
    std::vector<bool> others(hierarchy.ids.size());
    for (const rf2::ConceptDiff& part : diff.concepts) {
        if (const rf2::Node node = part.reallyChanges() ? hierarchy.find(part.source) : rf2::noNode;
            node != rf2::noNode) {
            others[node] = !hierarchy.impacts[node].ancestorsChange();
        }
    }
    Branches branches{.counts = rf2::countWithin(hierarchy.pair, others, progress)};
    for (rf2::Node node = 0; node < branches.counts.size(); ++node) {
        const rf2::Impact& impact = hierarchy.impacts[node];
        branches.counts[node] += impact.descendants + (impact.ancestorsChange() ? 1 : 0);
        if (branches.counts[node] > 0 && hierarchy.pair.before.parents[node].empty() &&
            hierarchy.pair.after.parents[node].empty()) {
            branches.roots.push_back(node);
        }
    }
    return branches;
}

void ChangeTree::present(const analyses::SharedReleaseRun& run) {
    m_counting.cancel();
    if (!run) {
        fill(nullptr, {});
    } else if (m_run && m_run->diff->hierarchy == run->diff->hierarchy &&
               m_run->diff->totals.affectedConcepts == run->diff->totals.affectedConcepts) {
        m_run = run;
    } else {
        m_counting.start(
            {}, [run](const Progress& progress) { return branchesOf(*run->diff, progress); },
            [this, run](Branches branches) { fill(run, std::move(branches)); });
    }
}

void ChangeTree::fill(analyses::SharedReleaseRun run, Branches branches) {
    constexpr int mostOpened = 3;
    clear();
    m_run = std::move(run);
    m_counts = std::move(branches.counts);
    if (!branches.roots.empty()) {
        const QString widest = countText(std::ranges::max(m_counts));
        header()->resizeSection(1, fontMetrics().horizontalAdvance(widest) + spacing::large);
        addBranches(*invisibleRootItem(), std::move(branches.roots));
    }
    QTreeWidgetItem* largest = topLevelItem(0);
    for (int level = 0; largest && level < mostOpened; ++level) {
        largest->setExpanded(true);
        largest = largest->childCount() < mostOpened ? largest->child(0) : nullptr;
    }
    emit filled();
}

void ChangeTree::addBranches(QTreeWidgetItem& parent, std::vector<rf2::Node> nodes) {
    constexpr std::size_t mostShown = 200;
    const rf2::Diff& diff = *m_run->diff;
    const rf2::HierarchyPair& pair = diff.hierarchy->pair;
    const auto hasChanges = [this](rf2::Node node) { return m_counts[node] > 0; };
    std::erase_if(nodes, std::not_fn(hasChanges));
    std::ranges::stable_sort(nodes, std::greater(), [this](rf2::Node node) { return m_counts[node]; });
    QList<QTreeWidgetItem*> branches;
    for (const rf2::Node node : std::span(nodes).first(std::min(nodes.size(), mostShown))) {
        const rf2::Sctid id = diff.hierarchy->ids[node];
        auto* branch = new QTreeWidgetItem(QStringList{analyses::shortName(diff, id), countText(m_counts[node])});
        branch->setData(0, nodeRole, node);
        branch->setSizeHint(1, {0, fontMetrics().height() + spacing::small});
        branch->setData(1, Qt::TextAlignmentRole, int(Qt::AlignRight | Qt::AlignVCenter));
        branch->setToolTip(
            0, asToolTip(
                   Tr::plural("%Ln {concept is|concepts are} affected in %1. Click to list {it|them}.", m_counts[node])
                       .arg(diff.nameOf(id))));
        if (std::ranges::any_of(pair.after.children[node], hasChanges) ||
            std::ranges::any_of(pair.before.children[node], hasChanges)) {
            branch->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
        branches << branch;
    }
    if (nodes.size() > mostShown) {
        branches << new QTreeWidgetItem(
            QStringList{Tr::plural("%Ln smaller {branch|branches}", qint64(nodes.size() - mostShown))});
        branches.last()->setFlags(Qt::NoItemFlags);
    }
    parent.addChildren(branches);
}

void ChangeTree::open(QTreeWidgetItem* branch) {
    if (const QVariant node = branch->data(0, nodeRole); node.isValid() && branch->childCount() == 0) {
        addBranches(*branch, m_run->diff->hierarchy->pair.childrenOf(node.toUInt()));
    }
}

QString ChangeTree::termOf(const QTreeWidgetItem& branch) const {
    const QVariant node = branch.data(0, nodeRole);
    return node.isValid() ? "<< " + toText(m_run->diff->hierarchy->ids[node.toUInt()]) : QString();
}

void ChangeTree::toggle(QTreeWidgetItem* branch) {
    const QString present = leadingSubtree(m_filter);
    const QString wanted = termOf(*branch);
    const QString rest = m_filter.sliced(present.size()).trimmed();
    if (wanted == present) {
        emit filterWanted(rest);
    } else if (!wanted.isEmpty()) {
        branch->setSelected(true);
        const bool needsBrackets = present.isEmpty() && rest.contains(u" OR ");
        emit filterWanted((wanted + u' ' + (needsBrackets ? u'(' + rest + u')' : rest)).trimmed());
    }
}

void ChangeTree::followFilter(const QString& filter) {
    m_filter = filter;
    if (currentItem() && termOf(*currentItem()) != leadingSubtree(filter)) {
        clearSelection();
    }
}

void ChangeTree::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) && currentItem()) {
        toggle(currentItem());
    } else if (event->key() == Qt::Key_Escape) {
        emit filterWanted(m_filter.sliced(leadingSubtree(m_filter).size()).trimmed());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace lw::views
