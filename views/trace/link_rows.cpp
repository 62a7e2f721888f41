#include "views/trace/link_rows.h"

#include "core/engines/versions/item_changes.h"
#include "views/trace/label_style.h"

namespace lw::views {
namespace {

bool isWrong(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return labelling.truth() && !graphs::isRight(link, kind, *labelling.truth()).value_or(true);
}

} // namespace

TracedItem TracedItem::of(graphs::Kind kind, const graphs::Link& link) {
    return link.original != graphs::none ? TracedItem{kind, graphs::Side::Original, link.original}
                                         : TracedItem{kind, graphs::Side::Perturbed, link.perturbed};
}

TracedItem TracedItem::ofRejected(const graphs::Link& node) {
    TracedItem item = of(graphs::Kind::Node, node);
    item.rejected = node.isPair() ? node.perturbed : graphs::none;
    return item;
}

graphs::Link TracedItem::linkIn(const analyses::Labelling& labelling) const {
    if (!rejected) {
        return labelling.explainer().linkOf(kind, side, item);
    }
    return side == graphs::Side::Original ? labelling.linkBetween(item, *rejected)
                                          : labelling.linkBetween(graphs::none, item);
}

quint64 TracedItem::identity() const {
    const quint64 own = quint64(kind) << 33U | quint64(side) << 32U | item;
    return rejected ? qHashMulti(0, own, *rejected) | quint64(1) << 63U : own;
}

LinkListing listLinks(const analyses::Labelling& labelling, graphs::Kind kind, Stage stage,
                      std::optional<LinkFilter> filter) {
    LinkListing listing{.all = std::ssize(labelling.links()[kind])};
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
    // By the confidence as it is shown, so that a millionth does not put the unchanged before the changed.
    std::ranges::stable_sort(listed, {}, [&](const graphs::Link* link) {
        const bool isEqual = link->label == graphs::Label::Matched;
        const bool keepsItsId =
            isEqual && areItems(labelling, kind) && labelling.comparison().namesake(link->original) == link->perturbed;
        return 3 * std::lround(link->confidence() * 100) + (isEqual ? 1 : 0) + (keepsItsId ? 1 : 0);
    });
    std::vector<TracedItem> items(listed.size());
    std::ranges::transform(listed, items.begin(),
                           [&](const graphs::Link* link) { return TracedItem::of(kind, *link); });
    // A rejected link gives way to others, so it is not among those above. It is of nodes, also if an edge led to it.
    listing.review.rejected = std::ssize(labelling.rejections());
    if (stage == Stage::Rejected) {
        std::ranges::transform(labelling.rejections(), std::back_inserter(items), TracedItem::ofRejected);
    }
    listing.items = std::make_shared<const std::vector<TracedItem>>(std::move(items));
    return listing;
}

QList<Column> LinkRows::columns() const {
    const graphs::BySide<QString> sides = sideNames(m_labelling->revision() != nullptr);
    QList<Column> all{
        {Tr::tr("Verdict"), Column::Kind::Mark},
        {Tr::tr("Label"), Column::Kind::Short, Tr::tr("Matched means equal in every attribute that is compared.")},
        {sides.original, Column::Kind::Long},
        {sides.perturbed, Column::Kind::Long},
        {Tr::tr("Confidence"), Column::Kind::Score,
         Tr::tr("A pair's score. For a removed or added node, 1 minus the score of its best candidate.")},
        {Tr::tr("Evidence"), Column::Kind::Long}};
    if (m_labelling->revision()) {
        all[1] = {Tr::tr("Change"), Column::Kind::Short};
    }
    if (m_labelling->truth()) {
        all.append({Tr::tr("Truth"), Column::Kind::Short, Tr::tr("Whether the truth has this very link.")});
    }
    return all;
}

QVariant LinkRows::cell(qsizetype row, int column) const {
    const graphs::Kind kind = at(row).kind;
    const graphs::Link link = at(row).linkIn(*m_labelling);
    switch (column) {
    case 0:
        return markLabel(mark(row));
    case 1:
        return outcomeOf(*m_labelling, kind, link);
    case 2:
        return captionOf(*m_labelling, kind, graphs::Side::Original, link.original);
    case 3:
        return captionOf(*m_labelling, kind, graphs::Side::Perturbed, link.perturbed);
    case 4:
        return isInForce(*m_labelling, kind, link) ? QVariant(std::round(link.confidence() * 1e6) / 1e6) : QVariant();
    case 5:
        return evidenceFor(*m_labelling, kind, link);
    default:
        const std::optional<bool> right = graphs::isRight(link, kind, *m_labelling->truth());
        const QString word = right.value_or(false) ? Tr::tr("right") : Tr::tr("wrong");
        return right ? word : QString();
    }
}

Remark LinkRows::remark(qsizetype row) const {
    const graphs::Link link = at(row).linkIn(*m_labelling);
    // A note on an edge is written on both its ends.
    const std::vector<graphs::Link> nodes = nodeLinksOf(*m_labelling, at(row).kind, link);
    const QString note = m_labelling->noteOn(nodes.front());
    return {.tag = link.isForced ? Tr::tr("forced") : QString(),
            .note = note == m_labelling->noteOn(nodes.back()) ? note : QString()};
}

Mark LinkRows::mark(qsizetype row) const {
    return markOf(standingOfLink(*m_labelling, at(row).kind, at(row).linkIn(*m_labelling)));
}

} // namespace lw::views
