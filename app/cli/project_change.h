#pragma once

#include "app/cli/command.h"

/// What the commands that work on a project as a whole have in common.
namespace lw::cli {

/// What projectOption() names. Throws Error if it was not given.
QString projectPathOf(const Invocation& invocation);

/// To standard output. Control characters are shown as spaces, as the console shows them.
void printLines(const Invocation& invocation, const QStringList& lines);

Parameter authorOption();
/// That option, or else the name in the window's preferences, or else the login name.
QString authorOf(const Invocation& invocation);

Parameter dryRunOption();
/// Applies the edit to the project, or with that option to a copy. A project that does not exist is made, and appears
/// only if the edit succeeds. Throws Error, also if the project is open in a window.
void changeProject(const Invocation& invocation, const store::Edit& edit);

/// What is in the project, which must have been named. Throws Error.
const store::ProjectState& requiredProject(const Invocation& invocation);

} // namespace lw::cli
