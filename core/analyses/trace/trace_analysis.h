#pragma once

#include "core/analyses/trace/labelling.h"

#include <QStringList>

namespace lw::analyses {

/// The analysis behind the tab Graph Trace.
const AnalysisOf<TraceRequest, Labelling>& traceAnalysis();

QList<Role> traceInputRoles();
/// The settings that name columns or attributes of the present files, or say how to read them.
Parameters settingsOfTheFiles();

/// Whether the file's content shows beyond doubt that it is a graph, or a trace's truth.
bool isTraceFile(const QString& path);

/// Whether the files are edge tables, with nothing beside them but node tables and truths.
bool areGraphTables(const QStringList& paths);

/// The inputs that a trace would have with these files, each in the role that its content and name suggest. Two graphs
/// start afresh; anything less joins the present inputs. A lone NetGameSim graph brings the other files of its run.
QList<Input> withGuessedRoles(QStringList paths, QList<Input> present);

} // namespace lw::analyses
