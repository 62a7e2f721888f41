# Unpacking opens no project, and is fuzzed without that library.
linkwright_library(pack_input SOURCES pack_input.cpp LINKS io)

linkwright_library(handover
    SOURCES
        analyses.cpp file_import.cpp merge.cpp merge_history.cpp merge_issued_ids.cpp merge_items.cpp merge_setups.cpp
        pack_output.cpp pack_plan.cpp privacy.cpp project_copy.cpp requirements_import.cpp
        setting_edits.cpp
    LINKS io pack_input project project_records project_rf2)
