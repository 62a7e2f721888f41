#pragma once

#include "core/analyses/requirements/review/link_decision.h"

namespace lw::analyses {

/// Describes one thing that imports have changed. The analyst's own edits are not among these.
struct Change {
    enum class Kind : quint8 { Added, Removed, Restored, Changed, LinkAdded, LinkRemoved };

    Kind kind = Kind::Changed;
    /// This is the item, or the first end of the link.
    requirements::ItemKey key;
    QString label;
    /// This is the part of the item that changed, or the type of the link.
    QString attribute;
    /// These hold the part's values, the wording of an item that came or went, or the link as a sentence.
    QString before;
    QString after;
    /// This is the id of the last baseline that made the change.
    QString baseline;
    /// This is true if such a change makes trace links suspect.
    bool isWatched = false;

    /// Returns whether only an attribute has changed that is not watched, such as a date or an author.
    bool isMinor() const { return kind == Kind::Changed && !isWatched; }
};

/// These two return the word for the kind, in the user's language and as files have it.
QString labelOf(Change::Kind kind);
QString keyOf(Change::Kind kind);

/// This stands for a baseline's id, and compares each source and list of links with what it was before its own last
/// update.
constexpr QLatin1String lastUpdates("last updates");

/// Returns how the project's items and listed links differ from what they were right after this baseline, in the order
/// of their documents. An empty id stands for the time before the first baseline. Minor changes come last.
std::vector<Change> changesSince(const ProjectState& state, const QString& baseline);
/// Returns a sentence that counts the changes, and one more if some are minor.
QString summaryOf(const std::vector<Change>& changes);

/// Returns the id of the baseline before the last import that updated something, if there was such an import.
std::optional<QString> baselineBeforeLastUpdate(const ItemStore& store);
/// Returns the last baseline with this name or file name, or else the one with this number. Throws Error.
const store::Baseline& baselineCalled(const store::Baselines& baselines, const QString& name);

/// Returns the id for changesSince() that the setting "since" asks for. Throws Error.
QString baselineToCompare(const ProjectState& state);

/// Returns an edit that gives the baselines with these ids these names.
Edit nameBaselines(QHash<QString, QString> names);

} // namespace lw::analyses
