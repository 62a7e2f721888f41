#pragma once

#include "app/cli/command.h"

/// The commands that the table in main.cpp lists, each in the file of its name.
namespace lw::cli {

Command compareCommand();
Command checkCommand();
Command suggestCommand();
Command muteCommand();
Command convertCommand();
Command exportCommand();
Command baselineCommand();
Command importCommand();
Command mergeCommand();
Command nextReleaseCommand();
Command packCommand();
Command reportCommand();
Command unpackCommand();
Command publishCommand();
Command reconcileCommand();
Command perturbCommand();
Command serveCommand();
Command similarCommand();
Command simRankCommand();
Command sweepCommand();
Command traceCommand();
Command crossCommand();
Command graphRecordsCommand();
Command itemRecordsCommand();
Command workerCommand();

/// What the last of the words may become: a command, an option or one of its choices. Nothing where a file is due, so
/// that the shell offers its own. The scripts in packaging/completion ask for this through --complete.
QStringList completions(const std::vector<Command>& commands, const QStringList& words);

/// Every command and option in roff, for linkwright-cli(1). Installing asks for this through --man-sections.
QString manSections(const std::vector<Command>& commands);

} // namespace lw::cli
