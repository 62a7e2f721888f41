linkwright_tests(store_tests SOURCES inputs_test.cpp project_test.cpp LINKS handover)
linkwright_tests(project_file_tests SOURCES project_file_test.cpp LINKS handover)
