linkwright_tests(project_tests
    SOURCES import_plan_test.cpp inputs_test.cpp project_test.cpp review_test.cpp similarity_run_test.cpp
    LINKS project)
linkwright_tests(project_file_tests SOURCES project_file_test.cpp LINKS project)

linkwright_tests(revision_tests SOURCES renumbering_test.cpp LINKS project)
