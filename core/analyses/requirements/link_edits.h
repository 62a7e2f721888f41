#pragma once

#include "core/analyses/requirements/link_decision.h"
#include "core/engines/requirements/pair.h"

namespace lw::analyses {

/// A link put to the analyst, with the score it had.
struct Proposal {
    Link link;
    std::optional<requirements::Score> score;
    /// Of the texts that the analyst saw, if not those in the project when the edit has its turn.
    std::optional<QString> fingerprint;
    /// The verdict is on every link that a file gave the pair, not only those of this link's kind.
    bool onAllLinks = false;
};

/// Gives each pair the verdict; Undecided lets it be proposed again. A pair that is accepted already keeps the links
/// it has. Notes stay, and so does the score of a verdict that is only confirmed.
Edit decideLinks(std::vector<Proposal> proposals, Verdict verdict);

/// Accepts the pair as this link, in place of the analyst's earlier one. Imported links of other kinds stay.
Edit acceptAs(const Proposal& proposal);

/// Sets the pairs' note and leaves their verdicts.
Edit noteLinks(std::vector<Ends> pairs, const QString& note);

/// The fingerprint that a judgement on the pair gets today.
QString fingerprintIn(const ItemStore& items, const Ends& ends);

/// Whether the pair has a verdict, and one of its items has been reworded since.
bool isSuspectIn(const ProjectState& state, const Ends& ends);

} // namespace lw::analyses
