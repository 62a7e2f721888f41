find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(widgets WIDGETS
    LINKS io jobs PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
