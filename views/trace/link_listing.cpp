#include "views/trace/link_listing.h"

#include "core/engines/versions/item_changes.h"
#include "views/trace/label_style.h"

namespace lw::views {
namespace {

bool isWrong(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return labelling.truth() && !graphs::isRight(link, kind, *labelling.truth()).value_or(true);
}

/// Returns what orders the list. It goes by the confidence as it is shown, so that a millionth does not put the
/// unchanged before the changed.
long placeOf(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    const bool isEqual = link.label == graphs::Label::Matched;
    const bool keepsItsId =
        isEqual && areItems(labelling, kind) && labelling.comparison().namesake(link.original) == link.perturbed;
    return 3 * std::lround(link.confidence() * 100) + (isEqual ? 1 : 0) + (keepsItsId ? 1 : 0);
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
        listing.review.add(standing);
        if (!filter && stage != Stage::Rejected && isAt(stage, standing)) {
            listed.push_back(&link);
        }
        if (areItems(labelling, kind)) {
            for (const versions::ItemChange change : versions::changesOf(labelling.comparison(), link)) {
                count(LinkFilter(int(LinkFilter::Unchanged) + int(change)), true);
            }
        } else {
            constexpr std::array byLabel{LinkFilter::Matched, LinkFilter::Modified, LinkFilter::Removed,
                                         LinkFilter::Added};
            count(byLabel.at(std::size_t(link.label)), true);
        }
        count(LinkFilter::Wrong, isWrong(labelling, kind, link));
    }
    std::ranges::stable_sort(listed, {}, [&](const graphs::Link* link) { return placeOf(labelling, kind, *link); });
    std::vector<analyses::TracedItem> items(listed.size());
    std::ranges::transform(listed, items.begin(),
                           [&](const graphs::Link* link) { return analyses::TracedItem::of(kind, *link); });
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
