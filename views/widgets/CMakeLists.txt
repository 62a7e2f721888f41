find_package(QCustomPlotQt6 REQUIRED)

linkwright_library(widget_parts WIDGETS LINKS jobs lists PRIVATE_LINKS Qt6::PrintSupport Qt6::Svg)
linkwright_library(widget_table WIDGETS FOLDER table LINKS widget_parts)
linkwright_library(widget_pictures WIDGETS FOLDER pictures
    LINKS widget_parts PRIVATE_LINKS QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

add_library(widgets INTERFACE)
target_link_libraries(widgets INTERFACE widget_pictures widget_table)
