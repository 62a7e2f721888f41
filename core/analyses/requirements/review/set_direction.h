#pragma once

#include "core/engines/requirements/link_type.h"

#include <QVariantMap>

#include <optional>

/// These functions tell from imported links which of two sets is the high level.
namespace lw::analyses {

class Review;

/// Returns whether the type's name is one that is usual for trace links, such as "satisfies" or "verified by".
bool isTraceType(const requirements::LinkType& type);
/// Returns whether a link of the first type answers the question for the second. The queue between two sets asks for
/// "refines", which a file's "satisfies" has answered.
bool answerAlike(const requirements::LinkType& known, const requirements::LinkType& sought);
/// Returns whether a link of this type leads from the low level to the high, if its name says either.
std::optional<bool> leadsUpward(const requirements::LinkType& type);

/// Holds two conditions of the form FIELD=VALUE.
struct Levels {
    QString high;
    QString low;
};

/// Returns the two among these sets that most imported links lead between, if any do.
std::optional<Levels> levelsByLinks(const Review& review, const QStringList& sets);

/// Returns a sentence if the imported links say that the settings' two sets are the wrong way round.
QString adviceOnDirection(const Review& review, const QVariantMap& settings);

} // namespace lw::analyses
