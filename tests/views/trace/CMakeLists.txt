linkwright_tests(trace_view_tests WIDGETS SOURCES change_picture_test.cpp rejection_test.cpp trace_tab_test.cpp LINKS test_window)
add_dependencies(trace_view_tests linkwright-cli)
target_compile_definitions(trace_view_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
