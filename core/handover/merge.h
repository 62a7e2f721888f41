#pragma once

#include "core/engines/rf2/ids/ledger.h"
#include "core/store/edit.h"

/// Merging a colleague's copy into a project. What only one side is known to have changed is taken. Settings, rules and
/// imported items have no history, so where they differ the analyst is asked.
namespace lw::handover {

/// A colleague's project or pack, read once. Immutable.
struct OtherCopy {
    /// The file is left untouched, even if it is of an older format. Throws Error.
    OtherCopy(const QString& file, const Progress& progress);

    QString path;
    /// An input that lies in a pack has a relative path.
    store::ProjectState state;
    std::vector<rf2::IssuedId> issuedIds;
};

using SharedCopy = std::shared_ptr<const OtherCopy>;

struct Disagreement {
    enum class Kind : quint8 { Decision, Item, Setting, Rules, Inputs, IssuedId };

    /// The same in every run, for as long as both sides stay as they are.
    QString id;
    Kind kind = Kind::Decision;
    /// What it is about, and what each side says, for a person.
    QString subject;
    QString mine;
    QString theirs;
};

QString labelOf(Disagreement::Kind kind);
/// Where the two sides differ, on one line each.
std::pair<QString, QString> excerptsOf(const Disagreement& disagreement);

enum class Keep : quint8 { Mine, Theirs };
/// By Disagreement::id.
using MergeChoices = QHash<QString, Keep>;

struct MergePreview {
    /// What comes in without a question, and what else is to be known, a sentence each.
    QStringList lines;
    std::vector<Disagreement> disagreements;
    bool changesNothing = true;
};

/// Throws Error.
MergePreview previewMerge(const store::ProjectState& mine, const OtherCopy& theirs, const Progress& progress);

/// Throws Error, having changed nothing, if a disagreement has no choice. Inputs that are taken from a pack are
/// unpacked beside the project. Taking the edit back removes the colleague's entries from the history again, so that
/// nobody takes them for overruled. Those of their issued ids stay that clash with none of mine.
store::Edit mergeCopy(SharedCopy theirs, MergeChoices choices);

/// A sentence if decisions on different pairs contradict each other, as two people's may once they are united.
QString contradictionsIn(const analyses::Review& review);

} // namespace lw::handover
