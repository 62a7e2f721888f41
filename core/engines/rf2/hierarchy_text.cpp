#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

QStringList namesOfNodes(const Diff& diff, std::span<const Node> nodes) {
    return mapped(nodes, [&](Node node) { return diff.nameOf(diff.hierarchy->ids[node]); });
}

QString cycleText(const Diff& diff, Node first) {
    constexpr std::size_t mostNamed = 8;
    const Cycle& cycle =
        *std::ranges::lower_bound(diff.hierarchy->cycles, first, {}, [](const Cycle& each) { return each.front(); });
    QStringList names = namesOfNodes(diff, std::span(cycle).first(std::min(cycle.size(), mostNamed)));
    const QString start = names.first();
    if (cycle.size() == 1) {
        return Tr::tr("%1 is its own parent. Remove that is-a relationship.").arg(start);
    }
    if (cycle.size() > mostNamed) {
        names << QStringLiteral("…");
    }
    names << start;
    return Tr::plural("The is-a relationships of %Ln {concept|concepts} form a cycle, in which each is a child of the "
                      "next: %1. Remove one of them.",
                      std::ssize(cycle))
        .arg(names.join(QStringLiteral(" → ")));
}

/// Returns a few of the nearest descendants whose ancestors change.
std::vector<Node> someAffectedBelow(const HierarchyDiff& hierarchy, Node node) {
    constexpr std::size_t mostNamed = 3;
    std::vector<Node> found{node};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Node child : hierarchy.pair.after.children[found[next]]) {
            if (found.size() <= mostNamed && hierarchy.impacts[child].ancestorsChange() &&
                std::ranges::count(found, child) == 0) {
                found.push_back(child);
            }
        }
    }
    found.erase(found.begin());
    return found;
}

QString topLevelText(const Diff& diff, Node node) {
    const HierarchyDiff& hierarchy = *diff.hierarchy;
    AncestorWalk walk(hierarchy.pair);
    walk.from(node);
    const auto named = [&](const Hierarchy& side, std::span<const Node> ancestors) {
        return joinedAsList(namesOfNodes(diff, topLevelsAmong(side, hierarchy.root, node, ancestors)));
    };
    QString text = Tr::tr("%1 changes its top-level hierarchy from %2 to %3.")
                       .arg(diff.nameOf(hierarchy.ids[node]), named(hierarchy.pair.before, walk.before()),
                            named(hierarchy.pair.after, walk.after()));
    const qint64 affected = hierarchy.impacts[node].descendants;
    QStringList names = namesOfNodes(diff, someAffectedBelow(hierarchy, node));
    if (!names.isEmpty()) {
        if (affected > names.size()) {
            names << Tr::tr("%L1 more").arg(affected - names.size());
        }
        text += u' ' + Tr::plural("That affects %Ln {descendant|descendants}: %1.", affected).arg(joinedAsList(names));
    }
    return text;
}

} // namespace

QString describeInHierarchy(const Diff& diff, const Finding& finding) {
    const Node node = diff.hierarchy->find(finding.source);
    return finding.check == Check::IsACycle ? cycleText(diff, node) : topLevelText(diff, node);
}

QStringList impactSentences(const Diff& diff) {
    const std::array phrases{Tr::tr("%L1 new"), Tr::tr("%L1 retired"), Tr::tr("%L1 reactivated"),
                             Tr::tr("%L1 redefined"), Tr::tr("%L1 renamed")};
    QStringList counts;
    for (std::size_t at = 0; at < phrases.size(); ++at) {
        if (const qint64 count = diff.totals.of(ConceptChange(at)); count > 0) {
            counts << phrases.at(at).arg(count);
        }
    }
    QStringList sentences;
    if (!counts.isEmpty()) {
        sentences << Tr::tr("Concepts: %1.").arg(joinedAsList(counts));
    }
    if (const HierarchyDiff& hierarchy = *diff.hierarchy; hierarchy.losing + hierarchy.gaining > 0) {
        sentences << Tr::tr("%1, and %2.")
                         .arg(Tr::plural("%Ln {concept loses|concepts lose} ancestors", hierarchy.losing),
                              Tr::plural("%Ln {gains|gain} some", hierarchy.gaining));
    }
    if (const qint64 inherited = diff.totals.affectedConcepts - diff.totals.changedConcepts; inherited > 0) {
        sentences << Tr::plural("%Ln further {concept changes|concepts change} only through an ancestor.", inherited);
    }
    return sentences;
}

} // namespace lw::rf2
