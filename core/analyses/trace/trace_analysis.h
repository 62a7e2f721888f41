#pragma once

#include "core/analyses/trace/labelling.h"

namespace lw::analyses {

/// The analysis behind the tab Graph Trace.
const AnalysisOf<TraceRequest, Labelling>& traceAnalysis();

/// Two of the labels differ if the files are exports of a requirement set.
QList<Role> traceInputRoles(bool ofRequirements = false);
/// The settings that name columns or attributes of the present files, or say how to read them.
Parameters settingsOfTheFiles();

} // namespace lw::analyses
