find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(widgets WIDGETS
    LINKS jobs lists PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
