#pragma once

#include "core/analyses/analysis.h"
#include "core/engines/rf2/runs/release_run.h"

/// A release cycle runs from one written release to the next. The project keeps a sign-off of each.
namespace lw::analyses {

/// A sign-off as the project keeps it.
struct SignedRelease {
    rf2::SignOff signOff;
    QString folder;
    QString author;
    qint64 time = 0; ///< The time is in milliseconds since 1970, UTC.
};

/// Returns the project's sign-offs in the order in which they were written.
std::vector<SignedRelease> signedReleasesIn(const ProjectState& state);

/// These two return edits that record what has happened outside the project, and so cannot be undone. Writing a
/// release again replaces its sign-off.
Edit recordSignOff(const rf2::WrittenRelease& written, const QString& folder);
Edit recordPublished(std::vector<rf2::Sctid> published);

/// Returns whether the project has written a production release that is not yet its previous release.
bool canStartNextRelease(const ProjectState& state);
/// Returns that release. Throws Error if there is none.
SignedRelease releaseToContinue(const ProjectState& state);
/// Returns a warning if the service has not confirmed all its new ids as published, and otherwise an empty string.
QString unpublishedWarning(const rf2::SignOff& signOff);
/// Returns an edit that makes it the previous release, keeps the base, and clears the inputs and settings of the cycle.
/// The edit throws Error if the written files are gone or have changed.
Edit startNextRelease();

/// Returns the value of the setting that notes the latest date among the rows of an input of the previous release.
QVariant datedInput(const QString& date, const QString& path);
/// Returns whether decisions of this scope belong to a release before the project's previous one.
bool isOfEarlierCycle(const ProjectState& state, const QString& scope);

/// Returns the report's tables of the sign-offs.
QList<Block> signOffTables(const ProjectState& state);

} // namespace lw::analyses
