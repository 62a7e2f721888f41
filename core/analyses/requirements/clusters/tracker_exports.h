#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/review/review.h"

/// These exports take the accepted duplicates back to a tracker. The review may be null. Their notes and gaps say what
/// they leave out, and writing one throws Error, with the reasons, if that is everything.
namespace lw::analyses {

Export jiraExport(const SharedReview& review);
Export gitHubExport(const SharedReview& review);

} // namespace lw::analyses
