#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/requirements/link_type.h"

/// This file defines how decisions on pairs of requirement items are stored in the history.
namespace lw::analyses {

/// This is the name of the analysis in such decisions, and the section of its settings.
constexpr QLatin1String requirementsName("requirements");

const DecisionPolicy& linkPolicy();

/// Holds the keys of two items. Their order does not matter when they are the subject of a decision.
struct Ends {
    requirements::ItemKey from;
    requirements::ItemKey to;

    bool operator==(const Ends&) const = default;
    Ends swapped() const { return {.from = to, .to = from}; }
};

/// A link is read from its first end to its second, as in "from refines to".
struct Link {
    Ends ends;
    requirements::LinkType type;

    bool operator==(const Link&) const = default;
    /// Returns a sentence such as "R-12 refines R-3". If the items are given, it names the ends by their labels.
    QString sentence(const requirements::ItemSet* items = nullptr) const;
};

QString sentencesOf(const QList<Link>& links, const requirements::ItemSet* items = nullptr);

/// Holds the detail of a judgement on a pair.
struct LinkDetail {
    /// These links were accepted or rejected. There is one, unless an import brought several.
    QList<Link> links;
    /// These are the scores that the pair had when it was judged.
    std::optional<double> score;
    std::optional<double> textScore;
    /// This is true if the verdict came from a file, and the analyst has given none.
    bool imported = false;
    /// These imported links of other kinds hold whatever the verdict is, since two items that are not duplicates may
    /// still block each other. None of them merges clusters.
    QList<Link> others;
    /// This is true if a rejection took one item out of the other's cluster. Their two clusters are then not proposed
    /// for each other.
    bool separates = false;
    /// This is the id of the baseline that was in force for the two items when the verdict was given.
    QString baseline;
};

Subject subjectOf(const Ends& ends);
Ends endsOf(const Subject& subject);

/// Returns the subject of a decision on one item, such as an excuse. Both its ends are that item, so it is packed and
/// renumbered as a pair is. The question's one key says what kind of decision it is.
Subject subjectOf(const requirements::ItemKey& item, const QJsonObject& question);
bool isOfOneItem(const Subject& subject);
/// Returns the question of a decision on one item. For any other subject it is empty.
QJsonObject questionOf(const Subject& subject);
/// Returns the subject of the same kind of decision on other items.
Subject withEnds(const Subject& subject, const Ends& ends);

QJsonObject toDetail(const LinkDetail& detail);
LinkDetail linkDetailOf(const Subject& subject, const Judgement& judgement);

/// Returns a hash of the name and text of both items, ignoring white space. Null stands for an item that is not
/// available.
QString fingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to);
/// A fingerprint has these parts, between slashes. Those after the wordings are there only for a link that may be a
/// trace link. The last names the baseline at which a link of the pair was removed upstream.
enum class FingerprintPart : quint8 { FirstWording, SecondWording, FirstAttributes, SecondAttributes, Removal };

QString partOf(const QString& fingerprint, FingerprintPart part);
/// Returns the fingerprint without the parts after the wordings.
QString wordingsOf(const QString& fingerprint);
/// Returns the fingerprint of the same pair with its ends in the other order.
QString swappedFingerprint(const QString& fingerprint);
/// Returns a fingerprint that no items have, for a decision that was already suspect when it arrived.
QString doubtfulFingerprint();
/// Returns whether an item that was available both times has changed.
bool textChanged(const QString& judged, const QString& now);

/// Returns a report's cell with the item's label, and its title as the detail.
Cell itemCell(const ProjectState& state, const requirements::ItemKey& key);

} // namespace lw::analyses
