#pragma once

#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {

/// Takes over from another mapping each region in which it scores better by more than `leastGain`. Regions are the
/// parts where the two differ that share no node and no edge, so each can be judged alone. Returns what the score
/// gained.
double adoptBetterRegions(const LinkModel& model, Pairing& pairing, const Pairing& other, double leastGain);

} // namespace lw::graphs
