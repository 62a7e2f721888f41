#pragma once

#include "core/base/verdict.h"
#include "core/engines/requirements/link_type.h"
#include "core/engines/requirements/pair.h"

namespace lw::requirements {

/// A link as files hold it. Its ends are ids or labels, and may name items that are not at hand.
struct LinkRecord {
    QString from;
    QString to;
    LinkType type;
    /// Undecided is a proposal.
    Verdict verdict = Verdict::Accepted;
    std::optional<double> score;
    std::optional<double> textScore;
    QString note;
    QString author;
    std::optional<qint64> decidedAt; ///< Milliseconds since 1970, UTC.
    /// An end's text changed after the decision.
    bool needsAnotherLook = false;

    bool operator==(const LinkRecord&) const = default;
};

} // namespace lw::requirements
