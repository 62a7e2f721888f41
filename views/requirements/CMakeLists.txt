linkwright_library(requirements_views WIDGETS
    SOURCES
        change_pane.cpp field_editor.cpp import_dialog.cpp import_preview.cpp item_dialog.cpp item_filter.cpp
        item_rows.cpp item_text.cpp pair_pane.cpp pair_reasons.cpp pair_rows.cpp requirements_analysis.cpp
        requirements_tab.cpp settings_panel.cpp
    LINKS shell)
