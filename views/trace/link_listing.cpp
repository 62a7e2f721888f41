#include "views/trace/link_listing.h"

#include "core/engines/versions/item_changes.h"
#include "views/trace/label_style.h"

namespace lw::views {
namespace {

bool isWrong(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return labelling.truth() && !graphs::isRight(link, kind, *labelling.truth()).value_or(true);
}

/// Calls the visitor with each count of changes that the link is among.
template <typename Visit>
void visitChanges(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link,
                  const Visit& visit) {
    using enum LinkFilter;
    if (areItems(labelling, kind)) {
        constexpr std::array ofItems{Unchanged, Reworded, Renumbered, Edited, Removed, Added};
        for (const versions::ItemChange change : versions::changesOf(labelling.comparison(), link)) {
            visit(ofItems.at(std::size_t(change)));
        }
        return;
    }
    constexpr std::array ofGraphs{Unchanged, Moved, Renamed, Rewired, Edited, Removed, Added};
    const graphs::ChangeSet changes = labelling.changes().of(kind, link);
    for (const graphs::Change change : graphs::allChanges) {
        if (changes.has(change)) {
            visit(ofGraphs.at(std::size_t(change)));
        }
    }
}

} // namespace

LinkListing listLinks(const analyses::Labelling& labelling, graphs::Kind kind, Stage stage,
                      std::optional<LinkFilter> filter) {
    LinkListing listing;
    std::vector<const graphs::Link*> listed;
    for (const graphs::Link& link : labelling.links()[kind]) {
        const auto count = [&](LinkFilter which, bool applies) {
            listing.counts[int(which)] += applies ? 1 : 0;
            if (applies && which == filter) {
                listed.push_back(&link);
            }
        };
        const Standing standing = kind == graphs::Kind::Node || !labelling.pins().empty()
                                      ? standingOfLink(labelling, kind, link)
                                      : Standing::Open;
        const bool needsNoReview = standing == Standing::Open && labelling.isSure(link);
        listing.review.add(standing, needsNoReview ? 0 : 1);
        listing.review.sure += needsNoReview ? 1 : 0;
        if (!filter && stage != Stage::Rejected && (needsNoReview ? stage == Stage::All : isAt(stage, standing))) {
            listed.push_back(&link);
        }
        visitChanges(labelling, kind, link, [&](LinkFilter change) { count(change, true); });
        count(LinkFilter::Wrong, isWrong(labelling, kind, link));
    }
    auto ranked = mapped<std::vector<std::pair<qint64, const graphs::Link*>>>(
        listed, [&](const graphs::Link* link) { return std::pair(rankOf(labelling, kind, *link), link); });
    std::ranges::sort(ranked);
    auto items = mapped<std::vector<analyses::TracedItem>>(
        ranked, [&](const auto& entry) { return analyses::TracedItem::of(kind, *entry.second); });
    // A rejected link gives way to others, so most are not among those above. It is of nodes, also if an edge led to
    // it.
    listing.review.rejected = std::ssize(labelling.rejections());
    for (const graphs::Link& link : labelling.rejections()) {
        const bool isListed = kind == graphs::Kind::Node && labelling.holds(link);
        if (!filter && (stage == Stage::Rejected || (stage == Stage::All && !isListed))) {
            items.push_back(analyses::TracedItem::ofRejected(link));
        }
    }
    listing.items = std::make_shared<const std::vector<analyses::TracedItem>>(std::move(items));
    return listing;
}

} // namespace lw::views
