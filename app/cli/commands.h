#pragma once

#include "app/cli/command.h"

/// The commands that the table in main.cpp lists, each in the file of its name.
namespace lw::cli {

Command compareCommand();
Command checkCommand();
Command convertCommand();
Command exportCommand();
Command importCommand();
Command mergeCommand();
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

} // namespace lw::cli
