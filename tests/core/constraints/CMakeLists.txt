linkwright_library(test_scenarios SOURCES scenario.cpp LINKS constraints_formats test_support)

linkwright_tests(constraints_tests
    SOURCES check_test.cpp formats_test.cpp language_test.cpp plain_check.cpp random_rules_test.cpp
    LINKS test_scenarios)
