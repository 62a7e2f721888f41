linkwright_tests(shell_tests WIDGETS
    SOURCES
        alike_tabs_test.cpp first_start_test.cpp input_list_test.cpp language_test.cpp lists_test.cpp
        main_window_test.cpp frame_test.cpp
        stored_project_test.cpp
    LINKS test_window)
add_dependencies(shell_tests linkwright)
target_compile_definitions(shell_tests PRIVATE LINKWRIGHT_GUI="$<TARGET_FILE:linkwright>")

linkwright_tests(parity_tests WIDGETS SOURCES import_undo_test.cpp parity_test.cpp LINKS report test_window)
add_dependencies(parity_tests linkwright-cli)
target_compile_definitions(parity_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(candidates_view_tests WIDGETS SOURCES candidates_test.cpp LINKS test_spark test_window)
