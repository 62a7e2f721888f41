#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/rf2/release_analysis.h"
#include "views/rules/rules_analysis.h"
#include "views/shell/window/main_window.h"
#include "views/trace/trace_analysis.h"

namespace lw::app {

/// To be called before any widget is made.
void applyPreferredLook();

/// The window with all its tabs, and what they stand on.
struct Workbench {
    Workbench();

    views::Workspace workspace;
    views::RequirementsAnalysis requirements;
    views::ReleaseAnalysis release;
    views::RulesAnalysis rules;
    views::TraceAnalysis trace;
    views::MainWindow window;
};

} // namespace lw::app
