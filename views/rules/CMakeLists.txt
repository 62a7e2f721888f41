find_package(QCustomPlotQt6 REQUIRED)
# QScintilla has neither a CMake package nor a pkg-config file. Its headers lie beside Qt's.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

linkwright_library(rules_tab WIDGETS
    LINKS handover shell PRIVATE_LINKS ${QSCINTILLA_LIBRARY} QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
