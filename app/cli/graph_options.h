#pragma once

#include "app/cli/command.h"
#include "core/engines/graphs/graph.h"

namespace lw::cli {

/// An option whose value is a file to read.
Parameter fileOption(const QString& key, const QString& help);

/// "method" and the settings of every method.
Parameters graphMethodOptions();
/// Throws Error at a given option that the method of these settings would ignore.
void refuseOtherMethodsOptions(const QVariantMap& given, const QVariantMap& settings);

/// The node tables and lists of links that may go with two graphs.
Parameters companionFileOptions();
/// The two graphs and the files of these options. Unless graphs are named, the project's stand in for those that are
/// not given, except for another tool's links. Throws Error.
QList<store::Input> graphPairInputs(const Invocation& invocation, const store::ProjectState& state,
                                    const Parameters& fileOptions);
/// The given options over the project's settings, whose thresholds count only for its own method.
QVariantMap graphPairSettings(const Invocation& invocation, const store::ProjectState& state);

/// "nodes" and "undirected", for a command that takes one graph.
Parameters singleGraphOptions();
/// Reads that graph. Throws Error if more files are named, or one of the outputs is its node table.
graphs::SharedGraph readSingleGraph(const Invocation& invocation, const QStringList& outputs);

} // namespace lw::cli
