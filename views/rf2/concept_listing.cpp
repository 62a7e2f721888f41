#include "views/rf2/concept_listing.h"

#include "core/analyses/rf2/validation_rows.h"
#include "views/rf2/concept_sheet.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

bool meetsFacets(const rf2::Diff& diff, const rf2::ConceptDiff& part, const Facets& facets) {
    if (facets.conceptChange && !part.conceptChanges.has(*facets.conceptChange)) {
        return false;
    }
    if (!facets.change && !facets.module) {
        return true;
    }
    return std::ranges::any_of(diff.linksOf(part), [&](const rf2::Link& link) {
        return (facets.change ? link.change == *facets.change : isRealChange(link.change)) &&
               (!facets.module || diff.outcomeOf(link).module == *facets.module);
    });
}

bool isListed(const analyses::ReleaseRun& run, const rf2::ConceptDiff& part, Stage stage,
              std::optional<ReleaseList> list, const Facets& facets) {
    if (list == ReleaseList::Affected) {
        return part.isAffected() || facets.change == rf2::Change::Renumbered;
    }
    if (list) {
        return list == ReleaseList::All || run.review.pins.contains(part.source);
    }
    return part.reallyChanges() ? isAt(stage, run.standingOf(part.source))
                                : stage == Stage::All && facets.change == rf2::Change::Renumbered;
}

} // namespace

analyses::ConceptRows::Sources listConcepts(const analyses::ReleaseRun& run, Stage stage,
                                            std::optional<ReleaseList> list, const Facets& facets,
                                            const Progress& progress) {
    std::vector<rf2::Sctid> sources;
    std::vector<rf2::Sctid> following;
    for (const rf2::ConceptDiff& part : run.diff->concepts) {
        progress.checkpoint();
        if (isListed(run, part, stage, list, facets) && meetsFacets(*run.diff, part, facets)) {
            (list == ReleaseList::Affected && !part.reallyChanges() ? following : sources).push_back(part.source);
        }
    }
    sources.insert(sources.end(), following.begin(), following.end());
    return std::make_shared<const std::vector<rf2::Sctid>>(std::move(sources));
}

ChangeCounts countChanges(const analyses::SharedReleaseRun& run, const QString& filter, bool isOfFindings,
                          const Progress& progress) {
    const rf2::Diff& diff = *run->diff;
    ChangeCounts counts;
    const analyses::ValidationRows findings(run, std::nullopt);
    for (const quint32 row : lists::Where(isOfFindings ? filter : QString()).select(findings, progress)) {
        ++counts.byCheck[findings.at(row).check];
    }
    const auto passes = conceptsWhere(lists::Where(isOfFindings ? QString() : filter), *run, progress);
    if (!passes) {
        return {diff.totals.byChange, diff.totals.byConceptChange, run->changesByModule, counts.byCheck};
    }
    for (const rf2::ConceptDiff& part : diff.concepts) {
        if (!passes(part)) {
            continue;
        }
        for (std::size_t change = 0; change < rf2::conceptChangeCount; ++change) {
            counts.byConceptChange.at(change) += part.conceptChanges.has(rf2::ConceptChange(change)) ? 1 : 0;
        }
        for (const rf2::Link& link : diff.linksOf(part)) {
            ++counts.byChange.at(std::size_t(link.change));
            if (isRealChange(link.change)) {
                ++counts.byModule[diff.outcomeOf(link).module];
            }
        }
    }
    return counts;
}

} // namespace lw::views
