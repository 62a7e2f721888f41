linkwright_library(handover
    SOURCES analyses.cpp file_import.cpp project_copy.cpp setting_edits.cpp
    LINKS project project_rf2
    PRIVATE_LINKS io)
