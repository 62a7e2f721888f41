#pragma once

#include "core/handover/merge.h"

namespace lw::handover {

/// One pass over two copies, which gives both the preview and the edits. Which disagreements it finds does not depend
/// on the choices.
struct Merging {
    const store::ProjectState& mine;
    const OtherCopy& theirs;
    MergeChoices choices;
    Progress progress;

    MergePreview preview;
    std::vector<store::Edit> edits;
    /// The ids of those that were settled for my side and will go on differing.
    QVariantMap kept;
    qsizetype keptEarlier = 0;

    /// Lists the disagreement and gives the choice, or Mine while there is none. The identity says in untranslated
    /// words what both sides hold. One that an earlier merge has settled for my side is not listed again.
    Keep settle(Disagreement disagreement, const QStringList& identity);
    /// Adds a line to the preview, with the count for its %1, unless that is 0.
    void count(const QString& line, qsizetype number);
};

void mergeHistories(Merging& merging);
void mergeItems(Merging& merging);
/// Settings, rule texts and inputs.
void mergeSetups(Merging& merging);
void mergeIssuedIds(Merging& merging, const std::vector<rf2::IssuedId>& mine);

/// With the checksum that its file has, if that can be read.
store::Input asItIsNow(const store::Input& input, const Progress& progress);
std::vector<rf2::IssuedId> issuedIdsIn(const store::Database& database);

/// The section of the settings that remembers Merging::kept.
constexpr QLatin1String mergesSection("merges");

} // namespace lw::handover
