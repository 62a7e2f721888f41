#include "core/engines/rf2/diff_builder.h"

#include "core/base/large_array.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/validation.h"

#include <algorithm>
#include <ranges>

namespace lw::rf2 {
namespace {

std::vector<Sctid> conceptsToLink(const Diff& diff) {
    std::vector<Sctid> all;
    const auto include = [&](const std::vector<Sctid>& more) {
        std::vector<Sctid> both;
        std::ranges::set_union(all, more, std::back_inserter(both));
        all.swap(both);
    };
    include(diff.previous().active.concepts());
    include(diff.current().active.concepts());
    include(diff.current().inactive.concepts());
    if (diff.isComparison) {
        include(diff.previous().inactive.concepts());
    }
    if (diff.terminology().hasNewConcepts) {
        std::vector<Sctid> listed;
        for (const ConceptState& state : diff.terminology().concepts) {
            if (state.active) {
                listed.push_back(state.id);
            }
        }
        include(listed);
    }
    const auto revised = std::views::keys(diff.terminology().changes);
    include({revised.begin(), revised.end()});
    return all;
}

void linkConcept(const Diff& diff, Sctid source, const Linker& linker, DiffPart& part) {
    ConceptDiff summary{.source = source, .firstLink = quint32(part.links.size())};
    linker(source, part);
    const auto links = std::span(part.links).subspan(summary.firstLink);
    summary.linkCount = quint32(links.size());
    for (Link& link : links) {
        link.isA = diff.rowOf(link).member.type == known::isA;
        summary.changes |= quint16(1U << unsigned(link.change));
    }
    part.concepts.push_back(summary);
    validateConcept(diff, source, links, part.findings);
}

/// The concepts must be neighbours in `links`.
void appendConcepts(Diff& diff, std::span<const ConceptDiff> concepts, const std::vector<Link>& links) {
    if (concepts.empty()) {
        return;
    }
    const quint32 first = concepts.front().firstLink;
    for (ConceptDiff each : concepts) {
        each.firstLink = each.firstLink - first + quint32(diff.links.size());
        diff.concepts.push_back(each);
    }
    diff.links.insert(diff.links.end(), links.begin() + first,
                      links.begin() + concepts.back().firstLink + concepts.back().linkCount);
}

void addOwnChanges(Diff& diff) {
    for (auto [id, changes] : diff.terminology().changes) {
        // The previous release may have come without the concept file of some of its modules.
        if (id == known::root || !diff.previous().active.rowsOf(id).empty()) {
            changes.set(ConceptChange::New, false);
        }
        std::ranges::lower_bound(diff.concepts, id, {}, &ConceptDiff::source)->conceptChanges = changes;
    }
}

Totals totalsOf(const Diff& diff) {
    Totals totals;
    for (const Link& link : diff.links) {
        ++totals.byChange[std::size_t(link.change)];
        if (link.current != noRow) {
            ++totals.byStep[std::size_t(link.step)];
            totals.isAByStep[std::size_t(link.step)] += link.isA ? 1 : 0;
            totals.renumbered += link.renumbered ? 1 : 0;
        }
    }
    for (const ConceptDiff& part : diff.concepts) {
        totals.changedConcepts += part.reallyChanges() ? 1 : 0;
        totals.affectedConcepts += part.isAffected() ? 1 : 0;
        for (std::size_t change = 0; change < conceptChangeCount; ++change) {
            totals.byConceptChange[change] += part.conceptChanges.has(ConceptChange(change)) ? 1 : 0;
        }
    }
    return totals;
}

} // namespace

void linkAllConcepts(Diff& diff, const std::function<Linker()>& makeLinker, const Progress& progress) {
    constexpr std::size_t grain = 1024;
    const std::vector<Sctid> sources = conceptsToLink(diff);
    progress.begin(Tr::tr("Matching relationships"), qint64(sources.size()));
    std::vector<DiffPart> parts((sources.size() + grain - 1) / grain);
    parallelFor(sources.size(), grain, progress, [&](const Chunk& chunk) {
        const Linker linker = makeLinker();
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            linkConcept(diff, sources[at], linker, parts[chunk.begin / grain]);
        }
    });

    std::size_t linkCount = 0;
    for (const DiffPart& part : parts) {
        linkCount += part.links.size();
    }
    reserveLarge(diff.links, linkCount);
    diff.concepts.reserve(sources.size());
    for (const DiffPart& part : parts) {
        appendConcepts(diff, part.concepts, part.links);
        diff.findings.insert(diff.findings.end(), part.findings.begin(), part.findings.end());
        std::ranges::transform(diff.times, part.times, diff.times.begin(), std::plus());
    }
    addOwnChanges(diff);
    addHierarchy(diff, progress);
    diff.totals = totalsOf(diff);
}

Diff withConceptsRelinked(const Diff& diff, std::span<const Sctid> sources, const Linker& linker) {
    Diff result{.sides = diff.sides, .isComparison = diff.isComparison, .settings = diff.settings, .times = diff.times};
    result.hierarchy = diff.hierarchy;
    reserveLarge(result.links, diff.links.size() + diff.links.size() / 64);
    result.concepts.reserve(diff.concepts.size());
    std::ranges::copy_if(diff.findings, std::back_inserter(result.findings),
                         [&](const Finding& finding) { return !std::ranges::binary_search(sources, finding.source); });

    const ConceptDiff* kept = diff.concepts.data();
    for (const Sctid source : sources) {
        if (const ConceptDiff* replaced = diff.find(source)) {
            appendConcepts(result, {kept, replaced}, diff.links);
            kept = replaced + 1;
            DiffPart part;
            linkConcept(diff, source, linker, part);
            part.concepts.front().conceptChanges = replaced->conceptChanges;
            appendConcepts(result, part.concepts, part.links);
            result.findings.insert(result.findings.end(), part.findings.begin(), part.findings.end());
        }
    }
    appendConcepts(result, {kept, diff.concepts.data() + diff.concepts.size()}, diff.links);
    std::ranges::stable_sort(result.findings, {}, &Finding::source);
    result.totals = totalsOf(result);
    return result;
}

Change changeBetween(const Row& published, const Row& current, GroupNumber group, const MatchSettings& settings) {
    if (published.active != current.active) {
        return current.active ? Change::Reactivated : Change::Inactivated;
    }
    if (published.group != group) {
        return Change::Regrouped;
    }
    bool moduleFits = current.module == Sctid::None || current.module == published.module;
    if (const Extension& extension = settings.extension; extension.exists && !moduleFits) {
        // An extension moves a row only from one of its own modules to another.
        moduleFits = current.isUntouched || !extension.owns(current.module) || !extension.owns(published.module);
    }
    return moduleFits && current.modifier == published.modifier ? Change::Unchanged : Change::Module;
}

} // namespace lw::rf2
