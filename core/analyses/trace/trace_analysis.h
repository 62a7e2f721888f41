#pragma once

#include "core/analyses/trace/labelling.h"

#include <QStringList>

namespace lw::analyses {

/// Returns the analysis behind the Graph Trace tab.
const AnalysisOf<TraceRequest, Labelling>& traceAnalysis();

QList<Role> traceInputRoles();
/// Returns the settings that name columns or attributes of the current files, or say how to read them.
Parameters settingsOfTheFiles();

/// Returns whether the file's content shows beyond doubt that it is a graph, or the true links of a trace.
bool isTraceFile(const QString& path);

/// Returns whether the files are edge tables, accompanied by nothing but node tables and true links.
bool areGraphTables(const QStringList& paths);

/// Returns the inputs that a trace would have with these files, each in the role that its content and name suggest. Two
/// graphs replace all inputs; anything less is added to the current ones. A lone NetGameSim graph brings the other
/// files of its run.
QList<Input> withGuessedRoles(QStringList paths, QList<Input> present);

} // namespace lw::analyses
