linkwright_library(test_support SOURCES files.cpp mishaps.cpp registry.cpp LINKS base Qt6::Test)
target_compile_definitions(test_support PRIVATE LINKWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

linkwright_library(test_main_core SOURCES main_core.cpp LINKS test_support)
linkwright_library(test_main_widgets WIDGETS SOURCES main_widgets.cpp LINKS test_support Qt6::Widgets)
