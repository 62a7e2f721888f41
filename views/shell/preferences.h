#pragma once

#include "views/widgets/theme.h"

#include <QStringList>

/// These functions keep what belongs to the user rather than to a project.
namespace lw::views {

/// Returns the name that decisions are recorded under. It is the login name until the user chooses another.
QString authorName();
void setAuthorName(const QString& name);
bool hasChosenName();

Theme preferredTheme();
void setPreferredTheme(Theme theme);

/// Returns one of languages(), or an empty string for the system's language. A change takes effect at the next start.
QString preferredLanguage();
void setPreferredLanguage(const QString& code);

/// Returns the recent projects that still exist, the latest first, followed by every untitled project.
QStringList recentProjects();
void rememberProject(const QString& path);

/// Returns an unused path in the user's data folder, where a project lives until Save As names it.
QString newUntitledPath(const QString& title);
bool isUntitled(const QString& path);
/// Returns a few words that tell an untitled project from the others without opening it.
QString contentsOfUntitled(const QString& path);
void setContentsOfUntitled(const QString& path, const QString& contents);

} // namespace lw::views
