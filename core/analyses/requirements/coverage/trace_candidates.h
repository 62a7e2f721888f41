#pragma once

#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/coverage/pair_rows.h"
#include "core/analyses/requirements/search/similarity_run.h"

namespace lw::analyses {

/// Says whose candidates are wanted.
struct CandidateSearch {
    requirements::ItemIndex item{};
    /// If this is given, the candidates are the item with this id and those like this text, instead of the best ones.
    QString query;
    /// This item is listed however it scores.
    std::optional<requirements::ItemIndex> wanted;
};

/// Lists the item's suspect links, its other links, its disputed pairs, and then its best candidates in the other set,
/// whatever the threshold. Without a run on the coverage's items, there are no candidates and no scores.
PairRows::Listing listCandidates(const Coverage& coverage, const SimilarityRun* run, const CandidateSearch& search,
                                 const Progress& progress);

} // namespace lw::analyses
