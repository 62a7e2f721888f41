#pragma once

#include "core/analyses/rules/finding_rows.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/record_labels.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/count_bar.h"

namespace lw::views {

struct FindingFilter {
    Stage stage = Stage::All;
    std::optional<analyses::FindingChange> change;
    /// Empty for all.
    QString rule;
    bool hidesMomentary = false;
};

analyses::SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                            const store::SharedHistory& history, const Progress& progress);

struct FindingCounts {
    ReviewCounts review;
    qint64 added = 0;
    qint64 removed = 0;
};

/// How many each of the headline counts would list, given the rest of the filter.
FindingCounts countFindings(const analyses::RulesRun& run, const FindingFilter& filter,
                            const store::SharedHistory& history, const Progress& progress);

} // namespace lw::views
