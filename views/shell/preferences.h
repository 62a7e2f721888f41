#pragma once

#include "views/widgets/theme.h"

#include <QStringList>

/// What belongs to the user rather than to a project.
namespace lw::views {

/// The name that decisions are recorded under; at first the login name.
QString authorName();
void setAuthorName(const QString& name);
bool hasChosenName();

Theme preferredTheme();
void setPreferredTheme(Theme theme);

/// One of languages(), or empty for the system's. It takes effect at the next start.
QString preferredLanguage();
void setPreferredLanguage(const QString& code);

/// Those that still exist, the latest first, and then every untitled project.
QStringList recentProjects();
void rememberProject(const QString& path);

/// A free name in the user's data folder, where a project lives until Save As names it.
QString newUntitledPath(const QString& title);
bool isUntitled(const QString& path);
/// A few words by which to tell an untitled project from the others without opening it.
QString contentsOfUntitled(const QString& path);
void setContentsOfUntitled(const QString& path, const QString& contents);

} // namespace lw::views
