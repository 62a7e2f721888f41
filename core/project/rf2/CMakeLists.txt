# release_wording.cpp is part of the target "project", whose table of analyses names it.
linkwright_library(project_rf2
    SOURCES judged_rows.cpp project_ledger.cpp release_decisions.cpp release_import.cpp release_run.cpp
    LINKS project rf2_runs)
