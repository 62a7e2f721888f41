linkwright_tests(requirements_view_tests WIDGETS
    SOURCES a_days_work_test.cpp clusters_tab_test.cpp import_dialog_test.cpp queue_window_test.cpp similarity_tab_test.cpp
    LINKS test_archives test_window)
linkwright_tests(meaning_view_tests WIDGETS SOURCES meaning_controls_test.cpp LINKS test_embeddings test_window)

linkwright_tests(baselines_window_tests WIDGETS SOURCES baselines_window_test.cpp LINKS test_window)
add_dependencies(baselines_window_tests linkwright-cli)
target_compile_definitions(baselines_window_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(coverage_view_tests WIDGETS SOURCES coverage_view_test.cpp LINKS test_window report)
add_dependencies(coverage_view_tests linkwright-cli)
target_compile_definitions(coverage_view_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
