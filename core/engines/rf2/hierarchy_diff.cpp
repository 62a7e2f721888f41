#include "core/engines/rf2/hierarchy_diff.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/key_sort.h"
#include "core/engines/rf2/upgrade.h"

namespace lw::rf2 {
namespace {

/// An is-a between two ids, and the releases in which it is active.
struct IsARow {
    Sctid child = Sctid::None;
    Sctid parent = Sctid::None;
    bool before = false;
    bool after = false;
};

bool isParentRow(const Row& row) {
    return row.member.type == known::isA && !isConcrete(row.member.destination);
}

/// A published row stays unless a link changes it, and not every published row has a link.
void addIsARows(const Diff& diff, const ConceptDiff& part, std::vector<IsARow>& rows) {
    std::vector<RowIndex> replaced;
    for (const Link& link : part.rowsChange() ? diff.linksOf(part) : std::span<const Link>()) {
        if (link.isA && isRealChange(link.change)) {
            replaced.push_back(link.previous);
            if (const Row row = diff.outcomeOf(link); row.active && isParentRow(row)) {
                rows.push_back({.child = part.source, .parent = row.member.destination, .after = true});
            }
        }
    }
    std::ranges::sort(replaced);
    for (const RowIndex at : diff.previous().active.rowsOf(part.source)) {
        if (const Row& row = diff.previous()[at]; isParentRow(row)) {
            rows.push_back({part.source, row.member.destination, true, !std::ranges::binary_search(replaced, at)});
        }
    }
}

/// The previous release is read on the new base, where a retired concept has no parents. This gives it back those that
/// the new base took away, so that the extension's concepts below it have their old place. The rows stay in order.
void addFormerParents(const Diff& diff, std::vector<IsARow>& rows) {
    const Release& previous = diff.previous();
    std::vector<Sctid> open;
    for (const UpgradeItem& item : upgradeOf(diff)) {
        if (isParentRow(item.row) && item.retired == item.row.member.destination) {
            open.push_back(item.retired);
        }
    }
    const auto known = std::ssize(rows);
    for (std::set<Sctid> seen; !open.empty();) {
        const Sctid id = open.back();
        open.pop_back();
        if (const ConceptState* state = diff.terminology().find(id);
            !state || state->active || !seen.insert(id).second) {
            continue;
        }
        for (const RowIndex at : previous.inactive.rowsOf(id)) {
            if (const Row& row = previous[at]; isParentRow(row) && diff.extension().isNewInBase(row.module, row.date)) {
                rows.push_back({.child = id, .parent = row.member.destination, .before = true});
                open.push_back(row.member.destination);
            }
        }
    }
    const auto placeOf = [](const IsARow& row) { return std::pair(row.child, row.parent); };
    std::ranges::sort(rows.begin() + known, rows.end(), {}, placeOf);
    std::ranges::inplace_merge(rows, rows.begin() + known, {}, placeOf);
}

/// Returns the rows by ascending child and parent.
std::vector<IsARow> isARowsOf(const Diff& diff, const Progress& progress) {
    constexpr std::size_t grain = 4096;
    std::vector<std::vector<IsARow>> parts(diff.concepts.size() / grain + 1);
    parallelFor(diff.concepts.size(), grain, progress, [&](const Chunk& chunk) {
        std::vector<IsARow>& rows = parts[chunk.begin / grain];
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const auto first = std::ssize(rows);
            addIsARows(diff, diff.concepts[at], rows);
            std::ranges::sort(rows.begin() + first, rows.end(), {}, &IsARow::parent);
        }
    });
    std::vector<IsARow> all;
    reserveLarge(all, diff.links.size());
    for (const std::vector<IsARow>& rows : parts) {
        all.insert(all.end(), rows.begin(), rows.end());
    }
    addFormerParents(diff, all);
    return all;
}

/// Lists the ids in ascending order, and returns each row with the places of its ids.
std::vector<IsA> numbered(const std::vector<IsARow>& rows, std::vector<Sctid>& ids, const Progress& progress) {
    const auto byParent = sortedByKey(rows.size(), progress, [&](RowIndex at) { return rows[at].parent; });
    std::vector<IsA> relationships(rows.size());
    const auto nodeOf = [&](Sctid id) {
        if (ids.empty() || ids.back() != id) {
            ids.push_back(id);
        }
        return Node(ids.size() - 1);
    };
    auto parent = byParent.begin();
    for (std::size_t child = 0; child < rows.size() || parent != byParent.end();) {
        if (parent == byParent.end() || (child < rows.size() && rows[child].child < Sctid(parent->key))) {
            relationships[child].child = nodeOf(rows[child].child);
            ++child;
        } else {
            relationships[parent->row].parent = nodeOf(Sctid(parent->key));
            ++parent;
        }
    }
    return relationships;
}

void buildHierarchies(const Diff& diff, HierarchyDiff& result, const Progress& progress) {
    const std::vector<IsARow> rows = isARowsOf(diff, progress);
    const std::vector<IsA> relationships = numbered(rows, result.ids, progress);
    parallelFor(2, 1, progress.quiet(), [&](const Chunk& side) {
        const bool isBefore = side.begin == 0;
        std::vector<IsA> active;
        reserveLarge(active, rows.size());
        for (std::size_t at = 0; at < rows.size(); ++at) {
            if ((isBefore ? rows[at].before : rows[at].after) &&
                (active.empty() || active.back() != relationships[at])) {
                active.push_back(relationships[at]);
            }
        }
        (isBefore ? result.pair.before : result.pair.after) = Hierarchy(result.ids.size(), active);
    });
}

RowIndex isARowIn(const RowSet& rows, Sctid child, Sctid parent) {
    const std::span<const RowIndex> own = rows.active.rowsOf(child);
    const auto found = std::ranges::find(own, Member{known::isA, parent}, [&](RowIndex at) { return rows[at].member; });
    return found == own.end() ? noRow : *found;
}

Finding findingOfCycle(const Diff& diff, const HierarchyDiff& hierarchy, const Cycle& cycle) {
    const Sctid child = hierarchy.ids[cycle.front()];
    const Sctid parent = hierarchy.ids[cycle[1 % cycle.size()]];
    return {.check = Check::IsACycle,
            .isError = true,
            .source = child,
            .previous = isARowIn(diff.previous(), child, parent),
            .current = isARowIn(diff.current(), child, parent),
            .about = parent};
}

void noteImpact(HierarchyDiff& hierarchy, Node node, ConceptDiff& part) {
    const Impact& impact = hierarchy.impacts[node];
    const bool moves = hierarchy.pair.parentsChange(node);
    ConceptChanges& changes = part.conceptChanges;
    changes.set(ConceptChange::LostParent, impact.losesParent && !changes.has(ConceptChange::Retired));
    changes.set(ConceptChange::RedundantParent, impact.hasRedundantParent);
    changes.set(ConceptChange::TopLevel, impact.changesTopLevel);
    changes.set(ConceptChange::Inherited, impact.ancestorsChange() && !moves);
    hierarchy.losing += impact.lost > 0 ? 1 : 0;
    hierarchy.gaining += impact.gained > 0 ? 1 : 0;
    hierarchy.tangled += hierarchy.pair.isTangled(node) ? 1 : 0;
    if (impact.changesTopLevel && moves) {
        hierarchy.findings.push_back({.check = Check::TopLevelChange, .source = part.source});
    }
}

} // namespace

Node HierarchyDiff::find(Sctid id) const {
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? Node(found - ids.begin()) : noNode;
}

Impact HierarchyDiff::impactOn(Sctid id) const {
    const Node node = find(id);
    return node != noNode && (impacts[node].ancestorsChange() || pair.parentsChange(node)) ? impacts[node] : Impact();
}

void addHierarchy(Diff& diff, const Progress& progress) {
    progress.begin(Tr::tr("Comparing the hierarchies"), std::ssize(diff.concepts));
    const auto result = std::make_shared<HierarchyDiff>();
    buildHierarchies(diff, *result, progress);
    result->root = result->find(known::root);
    result->lacksBase = diff.previous().provenance.lacksBase;
    result->impacts =
        result->lacksBase ? std::vector<Impact>(result->ids.size()) : impactsIn(result->pair, result->root, progress);
    result->cycles = cyclesIn(result->pair);
    for (const Cycle& cycle : result->cycles) {
        result->findings.push_back(findingOfCycle(diff, *result, cycle));
    }
    auto part = diff.concepts.begin();
    for (Node node = 0; node < result->ids.size(); ++node) {
        const Sctid id = result->ids[node];
        part = std::find_if(part, diff.concepts.end(), [id](const ConceptDiff& each) { return each.source >= id; });
        if (part != diff.concepts.end() && part->source == id) {
            noteImpact(*result, node, *part);
        }
    }
    diff.hierarchy = result;
}

} // namespace lw::rf2
