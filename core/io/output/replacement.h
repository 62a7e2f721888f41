#pragma once

#include <QStringList>

/// Replaces a set of files, which may lie in several folders, so that a kill at any moment loses none. The old ones are
/// set aside in the draft folders, beside a plan from which a later run can tell what has happened.
namespace lw::io {

/// Each draft lies in a DraftFolder, and takes the place and the permissions of the file of its name beside that. Old
/// and new files are never in place side by side. A single file is replaced by one rename, and so is never
/// missing. Throws Error, having put the old ones back.
void replaceByDrafts(const QStringList& drafts);

/// For a draft folder that is no longer needed: undoes a replacement that was left unfinished, in all its folders. An
/// old file whose place has been taken since goes to a visible folder. False if the folder must stay, as it holds old
/// files.
bool settleReplacement(const QString& draftFolder);

} // namespace lw::io
