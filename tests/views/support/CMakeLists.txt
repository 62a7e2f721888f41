linkwright_library(test_window WIDGETS SOURCES driver.cpp LINKS resources test_support workbench)
