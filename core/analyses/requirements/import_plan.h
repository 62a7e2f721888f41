#pragma once

#include "core/analyses/requirements/id_changes.h"
#include "core/engines/requirements/formats/import.h"

#include <QSet>

#include <span>

namespace lw::analyses {

/// What importing a file would do to a project, to be shown before it is done.
struct ImportSummary {
    qsizetype newItems = 0;
    qsizetype changedItems = 0;
    qsizetype unchangedItems = 0;
    /// Among the changed: the analyst had edited them, and the file has changed them too.
    qsizetype replacedEdits = 0;
    /// They are updated, and stay deleted.
    qsizetype deletedItems = 0;
    /// Of the same source but not in the file. They stay.
    qsizetype absentItems = 0;
    qsizetype decisionsToLookAt = 0;
    /// By id, for the new and changed items: "new", or the parts that change.
    QHash<QString, QString> changes;

    qsizetype renumberedItems = 0;
    qsizetype itemsSetAside = 0;
    qsizetype guessedItems = 0;
    qsizetype followingDecisions = 0;
    /// They meet a decision that counts for more on their new pair.
    qsizetype yieldingDecisions = 0;
    /// The file's ids whose items are worth a look: renumbered by a guess or with a change, or new under a reused id.
    QSet<QString> toCheck;

    qsizetype newLinks = 0;
    /// Among the new: an end is not in the project. They count from the day it is.
    qsizetype danglingLinks = 0;
    qsizetype knownLinks = 0;
    /// The analyst has decided otherwise on the pair, and that stands.
    qsizetype overruledLinks = 0;
    /// Mere proposals without a note, and links from an item to itself.
    qsizetype ignoredLinks = 0;
};

struct IdChange {
    QString from;
    QString to;
    bool isReworded = false;
    /// Another item would do as well, so its decisions need another look.
    bool isGuess = false;
};

/// How the ids of a source's items change before a newer export is taken.
struct Renumbering {
    /// The source whose items these are.
    QString source;
    /// To the ids that the file has them under.
    std::vector<IdChange> moves;
    /// Items that the file lacks, and whose ids it gives to others, to unused ids.
    std::vector<IdChange> setAside;
    /// The file has most of the source's items, and some move is no guess. In an extract, a new item may merely
    /// resemble one that was left out.
    bool isEvident = false;
    /// Gives what another analysis has decided on these items, under their new ids. The state is that before the
    /// change.
    std::function<MovedDecisions(const ProjectState&, const store::NewIds&, const QSet<requirements::ItemKey>& guesses)>
        othersFollowing;

    bool isEmpty() const { return moves.empty() && setAside.empty(); }
};

/// A file's contents, whose items and bare link ends belong to the source.
struct Import {
    requirements::Contents contents;
    QString source;
    QString fileName;
    /// Empty unless items and their decisions are to follow the file's ids.
    Renumbering renumbering;
};

/// The source that these items are an export of, judging by the wording of those with the same id.
std::optional<QString> sourceOf(const ItemStore& store, std::span<const requirements::Item> items);
/// The name, numbered if it is taken.
QString unusedSource(const QStringList& taken, const QString& name);

/// Throws Error if a link's end could be one of several items, or a list of links names no item of the project.
ImportSummary summarize(const ProjectState& state, const Import& import, const Progress& progress);

/// Renumbers, adds and updates items of the source, and records the links as decisions. It deletes nothing, not even a
/// column that the file lacks, touches no other source, and overrides neither a decision of the analyst nor an edit of
/// an item that the file has left as it was.
Edit importContents(std::shared_ptr<const Import> import);

} // namespace lw::analyses
