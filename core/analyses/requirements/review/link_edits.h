#pragma once

#include "core/analyses/requirements/review/link_decision.h"
#include "core/engines/requirements/pair.h"

namespace lw::analyses {

/// Holds a link that was proposed to the analyst, with the score that it had.
struct Proposal {
    Link link;
    std::optional<requirements::Score> score;
    /// This is the fingerprint of the texts that the analyst saw. Without it, the project's texts are used when the
    /// edit is applied.
    std::optional<QString> fingerprint;
    /// If this is true, the verdict applies to every link that a file gave the pair, not only to those of this link's
    /// kind.
    bool onAllLinks = false;
    /// If this is true, a rejection applies to the whole clusters of the two items.
    bool separates = false;
};

/// Returns an edit that gives each pair the verdict; Undecided lets it be proposed again. A pair that is already
/// accepted keeps its links. Notes are kept, and so is the score of a verdict that is only confirmed.
Edit decideLinks(std::vector<Proposal> proposals, Verdict verdict);

/// Returns an edit that accepts the pair as this link, in place of the analyst's earlier one. Imported links of other
/// kinds are kept.
Edit acceptAs(const Proposal& proposal);
Edit acceptEachAs(std::vector<Proposal> proposals);

/// Returns an edit that sets the pairs' note and leaves their verdicts unchanged.
Edit noteLinks(std::vector<Ends> pairs, const QString& note);

/// Returns the fingerprint that a judgement on the pair would get now, with all its parts.
QString fingerprintIn(const ItemStore& items, const Ends& ends);

/// Returns whether the pair has a verdict, and one of its items has been reworded since.
bool isSuspectIn(const ProjectState& state, const Ends& ends);

} // namespace lw::analyses
