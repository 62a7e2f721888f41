find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(widgets WIDGETS
    SOURCES
        banner.cpp cell_text.cpp chart.cpp commands.cpp count_bar.cpp difference_view.cpp empty_state.cpp export_choice.cpp
        file_questions.cpp graph_canvas.cpp graph_items.cpp graph_placement.cpp heat_map.cpp histogram.cpp icons.cpp
        note_sign.cpp parameter_form.cpp parts.cpp result_table.cpp review_bar.cpp row_model.cpp rows.cpp stage.cpp
        theme.cpp
    LINKS io jobs
    PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
