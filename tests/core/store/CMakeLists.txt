linkwright_tests(store_tests
    SOURCES
        inputs_test.cpp project_file_test.cpp project_test.cpp
    LINKS handover)
