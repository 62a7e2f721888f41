#pragma once

#include "core/handover/merge.h"

namespace lw::handover {

void mergeHistories(Merging& merging);
void mergeSettings(Merging& merging);
void mergeInputs(Merging& merging);

/// The input with the checksum that its file has now, if that can be read.
store::Input asItIsNow(const store::Input& input, const Progress& progress);

} // namespace lw::handover
