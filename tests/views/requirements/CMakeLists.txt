linkwright_tests(requirements_view_tests WIDGETS
    SOURCES
        a_days_work_test.cpp baselines_window_test.cpp clusters_tab_test.cpp coverage_view_test.cpp
        import_dialog_test.cpp meaning_controls_test.cpp queue_window_test.cpp similarity_tab_test.cpp
    LINKS report test_archives test_embeddings test_window)
add_dependencies(requirements_view_tests linkwright-cli)
target_compile_definitions(requirements_view_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
