#pragma once

#include "core/engines/rf2/release.h"

namespace lw::rf2 {

/// Checks that the later release keeps what the earlier one published, and returns an error for each id of which a
/// version is deleted, altered under its old date, or backdated. The errors come in the order of the ids, with
/// `previous` as a row of the earlier release and `current` as one of the later.
///
/// Modules are versioned separately, so a version is backdated if the earlier release has its module up to that date.
/// A superseded version is only looked for in a Full file, and a lone Delta is not expected to have everything. What a
/// pre-release has under its own date is not published yet, and may change.
std::vector<Finding> checkHistory(const Release& earlier, const Release& later, const Progress& progress);

/// Returns the words for one of those errors.
QString describeRewrite(const RowSet& earlier, const RowSet& later, const Finding& finding);

} // namespace lw::rf2
