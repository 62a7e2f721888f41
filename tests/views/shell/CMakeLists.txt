linkwright_tests(shell_tests WIDGETS
    SOURCES first_start_test.cpp input_list_test.cpp language_test.cpp main_window_test.cpp
    LINKS test_window)
