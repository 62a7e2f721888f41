linkwright_tests(shell_tests WIDGETS
    SOURCES
        alike_tabs_test.cpp first_start_test.cpp input_list_test.cpp language_test.cpp main_window_test.cpp
        stored_project_test.cpp
    LINKS test_window)
add_dependencies(shell_tests linkwright)
target_compile_definitions(shell_tests PRIVATE LINKWRIGHT_GUI="$<TARGET_FILE:linkwright>")

linkwright_tests(candidates_view_tests WIDGETS SOURCES candidates_test.cpp LINKS test_spark test_window)
