linkwright_tests(rf2_view_tests WIDGETS SOURCES hierarchy_view_test.cpp release_cycle_test.cpp release_tab_test.cpp
    LINKS test_rf2 test_window)
add_dependencies(rf2_view_tests linkwright-cli)
target_compile_definitions(rf2_view_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
