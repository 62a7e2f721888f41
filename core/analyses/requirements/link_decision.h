#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/requirements/link_type.h"

/// How decisions on pairs of requirement items are spelled in the history.
namespace lw::analyses {

/// The analysis of such decisions, and the section of its settings.
constexpr QLatin1String requirementsName("requirements");

const DecisionPolicy& linkPolicy();

/// Two items. As the subject of a decision their order does not matter.
struct Ends {
    requirements::ItemKey from;
    requirements::ItemKey to;

    bool operator==(const Ends&) const = default;
    Ends swapped() const { return {.from = to, .to = from}; }
};

/// "From refines to."
struct Link {
    Ends ends;
    requirements::LinkType type;

    bool operator==(const Link&) const = default;
    /// "R-12 refines R-3".
    QString sentence() const;
};

QString sentencesOf(const QList<Link>& links);

/// The detail of a judgement on a pair.
struct LinkDetail {
    /// What was accepted or rejected: one link, or several if an import brought them.
    QList<Link> links;
    /// The scores when it was judged.
    std::optional<double> score;
    std::optional<double> textScore;
    /// The verdict is a file's, and the analyst has given none.
    bool imported = false;
    /// Imported links of other kinds, which stand whatever the verdict: to say that two items are no duplicates is not
    /// to deny that one blocks the other. None of them merges clusters.
    QList<Link> others;
};

Subject subjectOf(const Ends& ends);
Ends endsOf(const Subject& subject);

QJsonObject toDetail(const LinkDetail& detail);
LinkDetail linkDetailOf(const Subject& subject, const Judgement& judgement);

/// Of the name and text of both items, but for white space. Null stands for an item that is not at hand.
QString fingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to);
/// The same for the pair's ends in the other order.
QString swappedFingerprint(const QString& fingerprint);
/// One that no items have, for a decision that was doubtful before it came.
QString doubtfulFingerprint();
/// Whether an item that was at hand both times has changed.
bool textChanged(const QString& judged, const QString& now);

/// An item's label in a report, with its title as the detail.
Cell itemCell(const ProjectState& state, const requirements::ItemKey& key);

} // namespace lw::analyses
