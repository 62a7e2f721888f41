#include "core/analyses/rf2/hierarchy_blocks.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/engines/rf2/hierarchy_diff.h"

namespace lw::analyses {
namespace {

Block conceptChangeChart(const rf2::Diff& diff) {
    Block chart{.kind = Block::Kind::Bars,
                .title = Tr::tr("Concepts by kind of change"),
                .text = impactSentences(diff).join(u' '),
                .series = {{Tr::tr("Concepts"), {}, Tone::Accent}}};
    for (std::size_t at = 0; at < rf2::conceptChangeCount; ++at) {
        if (const auto change = rf2::ConceptChange(at); diff.totals.of(change) > 0) {
            chart.bars.append({wordingOf(change).label, {diff.totals.of(change)}});
        }
    }
    return chart;
}

/// Returns the concepts whose ancestors change, with those first that a reviewer should see first.
std::vector<rf2::Node> movedByWeight(const rf2::HierarchyDiff& hierarchy) {
    std::vector<rf2::Node> nodes;
    for (rf2::Node node = 0; node < hierarchy.ids.size(); ++node) {
        if (hierarchy.impacts[node].ancestorsChange()) {
            nodes.push_back(node);
        }
    }
    std::ranges::stable_sort(nodes, std::greater(), [&](rf2::Node node) {
        const rf2::Impact& impact = hierarchy.impacts[node];
        return std::tuple(impact.changesTopLevel, impact.descendants, impact.lost);
    });
    return nodes;
}

} // namespace

void addHierarchyBlocks(Chapter& chapter, const Brief& brief, const rf2::Diff& diff) {
    constexpr auto number = document::Column::Style::Number;
    const rf2::HierarchyDiff& hierarchy = *diff.hierarchy;
    const std::vector<rf2::Node> moved = movedByWeight(hierarchy);
    Block table{.title = Tr::tr("Concepts whose ancestors change"),
                .text = Tr::tr("Those that change their top-level hierarchy come first, and then those that affect the "
                               "most descendants."),
                .columns = {{Tr::tr("Concept"), 9},
                            {Tr::tr("Change to the concept"), 6},
                            {Tr::tr("Ancestors lost"), 3, number},
                            {Tr::tr("Ancestors gained"), 3, number},
                            {Tr::tr("Descendants affected"), 4, number}}};
    for (const rf2::Node node : moved | std::views::take(brief.mostRows)) {
        const rf2::Sctid id = hierarchy.ids[node];
        const rf2::Impact& impact = hierarchy.impacts[node];
        table.rows.append({{brief.hidesTerms() ? toText(id) : diff.nameOf(id)},
                           {conceptChangesText(diff, id), {}, impact.changesTopLevel ? Tone::Warning : Tone::Plain},
                           {QLocale().toString(impact.lost)},
                           {QLocale().toString(impact.gained)},
                           {QLocale().toString(impact.descendants)}});
    }
    chapter.addChart(conceptChangeChart(diff));
    chapter.addList(table, std::ssize(moved));
}

} // namespace lw::analyses
