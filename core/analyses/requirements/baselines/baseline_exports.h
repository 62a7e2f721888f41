#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/review/review.h"

namespace lw::analyses {

/// Returns the setting "since", which names the baseline for the export of the changes.
Parameter sinceParameter();

/// Returns the table of the baselines, oldest first.
io::TableView baselineTable(const store::SharedBaselines& baselines);

/// Returns the exports of the baselines, of the changes since one, and of new links into a ReqIF file. If the review is
/// null, none of them has anything to write.
QList<Export> baselineExports(const ProjectState& state, const SharedReview& review);

} // namespace lw::analyses
