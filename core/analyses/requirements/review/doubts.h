#pragma once

#include "core/analyses/requirements/review/attributes.h"
#include "core/analyses/requirements/review/link_decision.h"

/// These functions find why a decision on a pair is suspect. Deciding again settles every kind of doubt.
namespace lw::analyses {

struct LinkDecision;

struct Doubt {
    enum class Kind : quint8 {
        Unsure, ///< The decision may have been made on other items.
        Wording,
        Attribute,
        EndRemoved,
        LinkRemoved,
    };

    Kind kind = Kind::Unsure;
    /// This is the end that has changed or gone.
    requirements::ItemKey item;
    /// This is empty if the project does not know the name of the attribute.
    QString attribute;
    /// This is the link that was removed upstream.
    Link link;
};

/// Returns what has changed since the decision, whose ends are the two items. Without a store, only wordings count.
QList<Doubt> doubtsOn(const LinkDecision& decision, const requirements::Item& from, const requirements::Item& to,
                      const ItemStore* store, const Watch& watch);

/// Returns a sentence for each of the decision's doubts.
QStringList sentencesOf(const ItemStore& store, const LinkDecision& decision);

/// Returns the fingerprint with all its parts. Null stands for an item that is not available.
QString wholeFingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to,
                           const store::Baselines& baselines);
/// Returns whether the last export that listed such links lacks this one.
bool isRemovedUpstream(const Link& link, const store::Baselines& baselines);

/// Returns the id of the later of the last baselines of the two sources, or an empty string.
QString baselineInForce(const store::Baselines& baselines, const Ends& ends);
/// Returns the baseline that was in force when the verdict was given, or null.
const store::Baseline* baselineOf(const ItemStore& store, const LinkDecision& decision);

} // namespace lw::analyses
