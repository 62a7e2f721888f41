linkwright_tests(cli_tests
    SOURCES
        convert_test.cpp embeddings_test.cpp extension_test.cpp handover_test.cpp hierarchy_test.cpp
        interruption_test.cpp limits_test.cpp locale_test.cpp manual_test.cpp other_formats_test.cpp
        reconcile_test.cpp release_package_test.cpp released_data_test.cpp self_description_test.cpp similar_test.cpp
        spark_test.cpp trace_test.cpp tracker_exports_test.cpp unchecked_input_test.cpp where_test.cpp
    LINKS handover test_archives test_embeddings test_rf2 test_spark)
add_dependencies(cli_tests linkwright-cli)
target_compile_definitions(cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(check_cli_tests
    SOURCES
        check_feed_test.cpp check_test.cpp triage_test.cpp
    LINKS Qt6::Network test_scenarios)
add_dependencies(check_cli_tests linkwright-cli)
target_compile_definitions(check_cli_tests PRIVATE
    LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>" LINKWRIGHT_HAS_JAVA=$<BOOL:${JNI_HEADERS}>)
