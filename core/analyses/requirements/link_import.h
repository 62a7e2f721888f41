#pragma once

#include "core/analyses/requirements/item_import.h"

namespace lw::analyses {

/// The decisions that an import's links come to, one for each pair. Counts into the summary.
std::vector<Decision> decisionsOfLinks(const History& history, const Import& import, const ItemImport& items,
                                       ImportSummary& summary, const Progress& progress);

} // namespace lw::analyses
