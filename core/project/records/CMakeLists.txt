linkwright_library(project_records
    SOURCES own_tables.cpp project_rules.cpp release_records.cpp requirement_records.cpp trace_records.cpp
    LINKS project
    PRIVATE_LINKS project_rf2)
