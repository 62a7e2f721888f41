linkwright_tests(resources_tests WIDGETS SOURCES resources_test.cpp LINKS resources)
