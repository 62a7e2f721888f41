find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(trace_tab WIDGETS LINKS shell PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
