#include "core/engines/rf2/review.h"

#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/validation.h"

#include <algorithm>

namespace lw::rf2 {

ConceptReview Review::of(Sctid source) const {
    const auto found = concepts.find(source);
    return found == concepts.end() ? ConceptReview() : found->second;
}

bool Review::needsAnotherLook(const Diff& diff, Sctid source) const {
    const ConceptReview said = of(source);
    return said.verdict != Verdict::Undecided && said.digest != contentDigest(diff, source);
}

QString Review::waiverOf(const Diff& diff, const Finding& finding) const {
    if (waivers.isEmpty() || !finding.isError) {
        return {};
    }
    const QString forCheck = waivers.value(nameOf(finding.check).key);
    return forCheck.isEmpty() ? waivers.value(keyOf(diff, finding)) : forCheck;
}

std::vector<Finding> allFindings(const Diff& diff, const Review& review) {
    std::vector<Finding> all = diff.generalFindings;
    for (const auto& [source, said] : review.concepts) {
        const ConceptDiff* part = diff.find(source);
        if (said.verdict == Verdict::Rejected && part && part->reallyChanges()) {
            all.push_back({.check = Check::RejectedChange, .isError = true, .source = source});
        }
    }
    all.insert(all.end(), review.packageFindings.begin(), review.packageFindings.end());
    all.insert(all.end(), diff.findings.begin(), diff.findings.end());
    all.insert(all.end(), diff.hierarchy->findings.begin(), diff.hierarchy->findings.end());
    all.insert(all.end(), diff.previous().defects.begin(), diff.previous().defects.end());
    std::ranges::stable_sort(all, {}, [](const Finding& each) { return std::pair(!each.isError, each.check); });
    return all;
}

QStringList findingLines(const Diff& diff, const Review& review) {
    const std::vector<Finding> all = allFindings(diff, review);
    QStringList lines;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Finding& each) {
            return each.check != first->check || each.isError != first->isError;
        });
        const bool waived =
            std::all_of(first, end, [&](const Finding& each) { return !review.waiverOf(diff, each).isEmpty(); });
        QString severity = first->isError ? Tr::tr("Error") : Tr::tr("Warning");
        if (waived) {
            severity = Tr::tr("Waived (%1)").arg(review.waiverOf(diff, *first));
        }
        lines << Tr::plural("%1, %2: %Ln {finding.|findings. The first is:} %3", end - first)
                     .arg(severity, nameOf(first->check).key,
                          Error(locationOf(diff, *first), describe(diff, *first)).message());
        first = end;
    }
    return lines;
}

void requireNoOpenErrors(const Diff& diff, const Review& review) {
    std::vector<Finding> open = allFindings(diff, review);
    std::erase_if(open, [&](const Finding& each) { return !each.isError || !review.waiverOf(diff, each).isEmpty(); });
    if (open.empty()) {
        return;
    }
    const Finding& first = open.front();
    const QString advice = adviceFor(
        Tr::tr("Correct each error, or waive it with a note under Findings."),
        Tr::tr("Correct each error, or waive it with a note (--waive %1=NOTE).").arg(nameOf(first.check).key));
    const Error error(
        locationOf(diff, first),
        Tr::plural("%1 Nothing was written, because %Ln {error is|errors are} still open. %2", std::ssize(open))
            .arg(describe(diff, first), advice));
    throw OpenErrors(error, review.packageFindings);
}

} // namespace lw::rf2
