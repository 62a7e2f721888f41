#pragma once

#include "core/analyses/requirements/review.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// Pairs of items, with the verdicts that a review has on them.
class PairRows : public Rows {
public:
    enum class Shape : quint8 {
        Queue,        ///< Both items by name.
        Decisions,    ///< The same, with the link and the note in place of the text score.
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
    };

    PairRows(std::shared_ptr<const Listing> listing, analyses::SharedReview review)
        : m_listing(std::move(listing)), m_review(std::move(review)) {}

    const Listing& listing() const { return *m_listing; }
    const requirements::Pair& at(qsizetype row) const { return m_listing->pairs[row]; }
    /// The first end of a text's match is empty.
    analyses::Ends endsAt(qsizetype row) const;

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_listing->pairs); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    /// A pair meets a term if either item does, or its note or link.
    Test testFor(const FilterTerm& term, const Progress& progress) const override;

private:
    const analyses::LinkDecision* decisionAt(qsizetype row) const;
    /// The links that hold, as they read from the row's first item to its second.
    QString linksAt(qsizetype row) const;

    std::shared_ptr<const Listing> m_listing;
    analyses::SharedReview m_review;
};

/// The same in either order.
quint64 identityOf(const analyses::Ends& ends);
Mark markOf(const analyses::LinkDecision* decision);
/// The types of the links that hold.
QString linkTypesText(const analyses::LinkDecision* decision);

} // namespace lw::views
