#pragma once

#include "app/cli/command.h"

namespace lw::cli {

/// What the last of the words may become: a command, an option or one of its choices. Nothing where a file is due, so
/// that the shell offers its own. The scripts in packaging/completion ask for this through --complete.
QStringList completions(const std::vector<Command>& commands, const QStringList& words);

} // namespace lw::cli
