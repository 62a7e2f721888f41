#pragma once

#include "core/analyses/merging.h"
#include "core/store/project_copy.h"

/// Merging a colleague's copy into a project. What only one side is known to have changed is taken. Settings and rules
/// have no history, so where they differ the analyst is asked.
namespace lw::handover {

using analyses::Disagreement, analyses::Keep, analyses::MergeChoices, analyses::MergePreview, analyses::MergeReasons,
    analyses::Merging;

/// A colleague's project or pack, read once. Immutable.
struct OtherCopy {
    /// The file is left untouched, even if it is of an older format. Throws Error.
    OtherCopy(const QString& file, const Progress& progress);

    QString path;
    /// An input that lies in a pack has a relative path.
    store::ProjectState state;
    /// The file that the state was read from.
    std::optional<store::ProjectCopy> copy;
};

using SharedCopy = std::shared_ptr<const OtherCopy>;

QString labelOf(Disagreement::Kind kind);
/// Where the two sides differ, on one line each.
std::pair<QString, QString> excerptsOf(const Disagreement& disagreement);

/// Throws Error.
MergePreview previewMerge(const store::ProjectState& mine, const OtherCopy& theirs, const Progress& progress);

/// Throws Error, having changed nothing, if a disagreement has no choice. Inputs that are taken from a pack are
/// unpacked beside the project. Taking the edit back removes the colleague's entries from the history again, so that
/// nobody takes them for overruled. Those of their issued ids stay that clash with none of mine. The function is
/// told of decisions that contradict each other once they are united.
store::Edit mergeCopy(SharedCopy theirs, MergeChoices choices, std::function<void(const QString&)> warn = {},
                      MergeReasons reasons = {});

void mergeHistories(Merging& merging);
void mergeSettings(Merging& merging);
void mergeInputs(Merging& merging);

/// The input with the checksum that its file has now, if that can be read.
store::Input asItIsNow(const store::Input& input, const Progress& progress);

} // namespace lw::handover
