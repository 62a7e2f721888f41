#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "core/base/tr.h"

namespace lw::analyses {

/// Pairs of items, with the verdicts that a review has on them.
class PairRows : public Rows {
public:
    enum class Shape : quint8 {
        Queue,        ///< Both items by name.
        Decisions,    ///< The same, with the link and the note.
        ClusterLinks, ///< The first is a member, whose title the graph has.
        TextMatches,  ///< The first is a typed text.
    };

    struct Listing {
        Shape shape = Shape::Queue;
        /// The set that the pairs are places in, which may be older than the review's.
        requirements::SharedItems items;
        std::vector<requirements::Pair> pairs;
        QString typedText;
        /// The type of link that the list asks about. Without one it shows whatever was decided.
        std::optional<requirements::LinkType> sought;
        /// The identities of the pairs that are listed only for a verdict on another type of link, and so show that.
        QSet<quint64> unasked;
        /// The pairs that stand for a whole group of copies, each with the number of its members.
        QHash<requirements::PairKey, qint64> groupSizes;
        /// Those of them whose group is recurring work by a mark on another pair.
        QSet<requirements::PairKey> recurring;

        /// Returns the type of link that the list asks about for the pair with this identity.
        std::optional<requirements::LinkType> soughtFor(quint64 pair) const {
            return unasked.contains(pair) ? std::nullopt : sought;
        }
    };

    PairRows(std::shared_ptr<const Listing> listing, SharedReview review)
        : m_listing(std::move(listing)), m_review(std::move(review)), m_items(m_listing->items) {}

    const Listing& listing() const { return *m_listing; }
    const requirements::Pair& at(qsizetype row) const { return m_listing->pairs[row]; }
    /// Returns the size of the group of copies that the row stands for, or 0.
    qint64 groupSizeAt(qsizetype row) const { return m_listing->groupSizes.value(pairKey(at(row).from, at(row).to)); }
    /// The first end of a text's match is empty.
    Ends endsAt(qsizetype row) const;

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_listing->pairs); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {pair|pairs}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    /// A pair has the values of both its items.
    Reader reader(int column) const override;
    Reader wordReader() const override;
    QString noteOnParts() const override;

private:
    Reader ofBothItems(Reader read) const;
    const LinkDecision* decisionAt(qsizetype row) const;
    /// The links that hold, as they read from the row's first item to its second.
    QString linksAt(qsizetype row) const;

    std::shared_ptr<const Listing> m_listing;
    SharedReview m_review;
    ItemRows m_items;
};

/// Returns the pairs of the listing that pass the filter.
std::vector<requirements::Pair> pairsWhere(const Where& where, PairRows::Listing listing, const SharedReview& review,
                                           const Progress& progress);

/// Returns the identity of a pair's row, which is the same in either order.
quint64 identityOf(const Ends& ends);
Mark markOfPair(const LinkDecision* decision);
/// The types of the links that hold.
QString linkTypesText(const LinkDecision* decision);

} // namespace lw::analyses
