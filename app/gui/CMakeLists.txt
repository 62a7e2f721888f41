linkwright_library(workbench WIDGETS
    SOURCES workbench.cpp
    LINKS requirements_views rf2_tab rules_tab trace_tab window PRIVATE_LINKS clusters_tab handover_views similarity_tab)

linkwright_program(linkwright WIDGETS SOURCES main.cpp LINKS resources workbench)
