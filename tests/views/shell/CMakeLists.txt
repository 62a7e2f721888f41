linkwright_tests(shell_tests WIDGETS
    SOURCES
        alike_tabs_test.cpp candidates_test.cpp first_start_test.cpp frame_test.cpp import_undo_test.cpp
        input_list_test.cpp language_test.cpp lists_test.cpp main_window_test.cpp parity_test.cpp
        stored_project_test.cpp
    LINKS report test_spark test_window)
add_dependencies(shell_tests linkwright)
target_compile_definitions(shell_tests PRIVATE LINKWRIGHT_GUI="$<TARGET_FILE:linkwright>")
add_dependencies(shell_tests linkwright-cli)
target_compile_definitions(shell_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
