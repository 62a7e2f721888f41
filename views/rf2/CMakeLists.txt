linkwright_library(rf2_tab WIDGETS
    SOURCES bar_list.cpp change_overview.cpp concept_pane.cpp concept_rows.cpp concept_sheet.cpp finding_rows.cpp
        groups_view.cpp release_analysis.cpp release_import_dialog.cpp release_panel.cpp release_tab.cpp
        release_writing.cpp workspace_ledger.cpp wrapped_text.cpp write_dialog.cpp
    LINKS project_rf2 shell)
