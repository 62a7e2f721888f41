#include "views/rules/finding_listing.h"

namespace lw::views {
namespace {

/// Calls the function with each entry that the filter's rule and switch let through, and with its standing unless it
/// was removed.
template <typename Visit>
void forEachFinding(const analyses::RulesRun& run, const FindingFilter& filter, const store::SharedHistory& history,
                    const Progress& progress, const Visit& visit) {
    const analyses::FindingVerdicts verdicts(*run.now->program, history);
    const auto consider = [&](const analyses::NamedFinding& each, std::optional<analyses::FindingChange> change) {
        progress.checkpoint();
        if ((filter.rule.isEmpty() || filter.rule == each.rule->id) &&
            !(filter.hidesMomentary && each.finding->momentary)) {
            visit(analyses::FindingListing::Entry{&each, change},
                  change == analyses::FindingChange::Removed ? std::nullopt
                                                             : std::optional(verdicts.standingOf(each, each.subject)));
        }
    };
    for (const analyses::NamedFinding& each : run.now->findings) {
        consider(each, run.added.contains(each.subject) ? std::optional(analyses::FindingChange::Added) : std::nullopt);
    }
    for (const analyses::NamedFinding* each : run.removed) {
        consider(*each, analyses::FindingChange::Removed);
    }
}

} // namespace

analyses::SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                            const store::SharedHistory& history, const Progress& progress) {
    analyses::FindingListing listing{.run = run, .labels = analyses::RecordLabels(*run->now->program)};
    forEachFinding(*run, filter, history, progress,
                   [&](const analyses::FindingListing::Entry& entry, std::optional<Standing> standing) {
                       if (filter.change ? entry.change == filter.change
                                         : filter.stage == Stage::All || (standing && isAt(filter.stage, *standing))) {
                           listing.entries.push_back(entry);
                       }
                   });
    std::ranges::stable_partition(listing.entries, [](const auto& entry) { return entry.change.has_value(); });
    return finishListing(std::move(listing));
}

FindingCounts countFindings(const analyses::RulesRun& run, const FindingFilter& filter,
                            const store::SharedHistory& history, const Progress& progress) {
    FindingCounts counts;
    forEachFinding(run, filter, history, progress,
                   [&](const analyses::FindingListing::Entry& entry, std::optional<Standing> standing) {
                       counts.review.add(standing.value_or(Standing::Open), standing ? 1 : 0);
                       counts.added += entry.change == analyses::FindingChange::Added ? 1 : 0;
                       counts.removed += standing ? 0 : 1;
                   });
    return counts;
}

} // namespace lw::views
