#pragma once

#include "core/analyses/store_types.h"

#include <QStringList>

namespace lw::analyses {

/// Whether the file's content shows beyond doubt that it is a graph, or a trace's truth.
bool isTraceFile(const QString& path);

/// Whether the files are edge tables, with nothing beside them but node tables and truths.
bool areGraphTables(const QStringList& paths);

/// The inputs that a trace would have with these files, each in the role that its content and name suggest. Two graphs
/// start afresh; anything less joins the present inputs. A lone NetGameSim graph brings the other files of its run.
QList<Input> withGuessedRoles(QStringList paths, QList<Input> present);

} // namespace lw::analyses
