#pragma once

#include "app/cli/command.h"
#include "core/analyses/trace/trace_analysis.h"

namespace lw::cli {

/// "method" and the settings of every method.
Parameters graphMethodOptions();
/// Throws Error at a given option that the method of these settings would ignore.
void refuseOtherMethodsOptions(const QVariantMap& given, const QVariantMap& settings);

/// The node tables and lists of links that may go with two graphs.
Parameters companionFileOptions();
/// The two graphs that are named, or else the project's, with the files and settings that go with them. Throws Error.
analyses::TraceRequest traceRequestOf(const Invocation& invocation);

/// "nodes" and "undirected", for a command that takes one graph.
Parameters singleGraphOptions();
/// Reads that graph. Throws Error if more files are named.
graphs::SharedGraph readSingleGraph(const Invocation& invocation);

} // namespace lw::cli
