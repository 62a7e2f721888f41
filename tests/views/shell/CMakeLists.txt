linkwright_tests(shell_tests WIDGETS SOURCES input_list_test.cpp main_window_test.cpp LINKS test_window)
