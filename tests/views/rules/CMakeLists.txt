linkwright_tests(rules_view_tests WIDGETS
    SOURCES converted_rules_test.cpp project_rules_test.cpp rule_editor_test.cpp rules_feed_test.cpp rules_tab_test.cpp
    LINKS test_archives test_scenarios test_window Qt6::Network)
add_dependencies(rules_view_tests linkwright-cli)
target_compile_definitions(rules_view_tests PRIVATE
    LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>" LINKWRIGHT_HAS_JAVA=$<BOOL:${JNI_HEADERS}>)

linkwright_tests(rules_triage_tests WIDGETS SOURCES rules_triage_test.cpp LINKS test_window Qt6::Network)
