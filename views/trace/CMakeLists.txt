find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(trace_tab WIDGETS
    SOURCES
        attribute_dialog.cpp chart_data.cpp confusion_chart.cpp graph_import_dialog.cpp graph_pair_view.cpp
        graph_scene.cpp label_style.cpp link_pane.cpp link_rows.cpp runner_up_button.cpp series_chart.cpp
        trace_analysis.cpp trace_exports.cpp trace_pictures.cpp trace_settings.cpp trace_tab.cpp
    LINKS shell
    PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
