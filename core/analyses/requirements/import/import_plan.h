#pragma once

#include "core/analyses/requirements/import/id_changes.h"
#include "core/engines/requirements/formats/import.h"

#include <QSet>

#include <span>

namespace lw::analyses {

/// Counts what importing a file would do to a project, so that it can be shown beforehand.
struct ImportSummary {
    qsizetype newItems = 0;
    qsizetype changedItems = 0;
    qsizetype unchangedItems = 0;
    /// Counts the changed items that the analyst had edited and the file has changed too.
    qsizetype replacedEdits = 0;
    /// These items are updated, but stay deleted.
    qsizetype deletedItems = 0;
    /// These items belong to the same source but are not in the file. They are kept.
    qsizetype absentItems = 0;
    /// These items become marked as removed upstream. Their keys are those that they have before the import.
    std::vector<requirements::ItemKey> removedItems;
    qsizetype removedLinks = 0;
    /// These links of the file's earlier version are not in this one, and are kept.
    qsizetype absentLinks = 0;
    /// These links were removed upstream, and the file has them again.
    qsizetype restoredLinks = 0;
    /// If the file is that of a baseline which a later one has superseded, this sentence says so.
    QString rollback;
    /// These say whether the project has an earlier version of the file, and whether the file is taken as complete.
    bool isUpdate = false;
    bool isComplete = false;
    qsizetype decisionsToLookAt = 0;
    /// Maps the id of each new or changed item to "new", or to the parts that change.
    QHash<QString, QString> changes;

    qsizetype renumberedItems = 0;
    /// These items get a new ReqIF identifier, and are not counted as renumbered.
    qsizetype reidentifiedItems = 0;
    qsizetype itemsSetAside = 0;
    qsizetype guessedItems = 0;
    qsizetype followingDecisions = 0;
    /// These decisions give way to one that takes precedence on their new pair.
    qsizetype yieldingDecisions = 0;
    /// Holds the file's ids whose items should be checked: those renumbered by a guess or with a change, and new ones
    /// under a reused id.
    QSet<QString> toCheck;

    qsizetype newLinks = 0;
    /// Counts the new links with an end that is not in the project. They take effect once it is.
    qsizetype danglingLinks = 0;
    qsizetype knownLinks = 0;
    /// The analyst has decided otherwise on these pairs, and that decision is kept.
    qsizetype overruledLinks = 0;
    /// Counts undecided proposals without a note, and links from an item to itself.
    qsizetype ignoredLinks = 0;
};

struct IdChange {
    QString from;
    QString to;
    bool isReworded = false;
    /// This is true if another item would fit as well, so the item's decisions become suspect.
    bool isGuess = false;
    /// This is true if only ReqIF's identifier changes, and the item keeps the id that people know it by.
    bool isUnseen = false;
    /// These are the ids that people know the item by, before and after.
    QString shownFrom = from;
    QString shownTo = to;
};

/// Describes how the ids of a source's items change before a newer export is imported.
struct Renumbering {
    /// The items belong to this source.
    QString source;
    /// These changes give items the ids that they have in the file.
    std::vector<IdChange> moves;
    /// These changes move items to unused ids, because the file lacks them and gives their ids to other items.
    std::vector<IdChange> setAside;
    /// This is true if the file has most of the source's items, and at least one move is not a guess. In an extract, a
    /// new item may merely resemble one that was left out.
    bool isEvident = false;
    /// This is true if the items had their new ids in another column all along, or keep the ids that people see.
    bool isCertain = false;
    /// Returns another analysis's decisions on these items, under their new ids. The state must be the one before the
    /// ids change.
    std::function<MovedDecisions(const ProjectState&, const store::NewIds&, const QSet<requirements::ItemKey>& guesses)>
        othersFollowing;

    bool isEmpty() const { return moves.empty() && setAside.empty(); }
};

/// Holds what the other files of the same export have, which therefore was not removed upstream.
struct OtherParts {
    QSet<QString> ids;
    std::vector<requirements::LinkRecord> links;
};

/// Holds a file's contents. Its items, and link ends that name no source, belong to `source`.
struct Import {
    requirements::Contents contents;
    QString source;
    QString fileName;
    /// This is empty unless items and their decisions are to follow the file's ids.
    Renumbering renumbering;
    /// Says whether what the file lacks was removed upstream. If it is empty, that is so if the file has most of the
    /// source's items.
    std::optional<bool> isComplete;
    /// These go into the import's baseline.
    QString baselineName;
    QString checksum;
    QString batch;
    OtherParts otherParts;
    /// A new source would have this name, which comes from the file's.
    QString namesake;
};

/// Returns the source that these items are an export of, judging by the wording of the items with the same id. In the
/// source that has the file's name, one item need only be faintly alike.
std::optional<QString> sourceOf(const ItemStore& store, std::span<const requirements::Item> items,
                                const QString& namesake = {});
/// Returns the name, with a number added if it is taken.
QString unusedSource(const QStringList& taken, const QString& name);

/// Counts what the import would do. Throws Error if a link's end could be one of several items, or if a list of links
/// names no item of the project.
ImportSummary summarize(const ProjectState& state, const Import& import, const Progress& progress);

/// Returns an edit that renumbers, adds and updates items of the source, records the links as decisions, and adds a
/// baseline. It deletes nothing, not even a column that the file lacks, and touches no other source. It overrides
/// neither a decision of the analyst nor an edit of an item that the file has left unchanged.
Edit importContents(std::shared_ptr<const Import> import);

} // namespace lw::analyses
