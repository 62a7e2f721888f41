find_package(QCustomPlotQt6 REQUIRED)
# QScintilla has neither a CMake package nor a pkg-config file. Its headers lie beside Qt's.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

linkwright_library(rules_tab WIDGETS
    SOURCES completion.cpp data_dialog.cpp editor_panel.cpp finding_pane.cpp finding_text.cpp inconsistency_rows.cpp
        live_feed.cpp record_rows.cpp rule_list.cpp rules_analysis.cpp rules_settings.cpp rules_tab.cpp
        source_dialog.cpp source_editor.cpp timeline.cpp typed_texts.cpp why_dialog.cpp
    LINKS project_records shell
    PRIVATE_LINKS ${QSCINTILLA_LIBRARY} QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
