linkwright_tests(cli_tests SOURCES convert_test.cpp other_formats_test.cpp similar_test.cpp trace_test.cpp where_test.cpp LINKS handover)
add_dependencies(cli_tests linkwright-cli)
target_compile_definitions(cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(tracker_cli_tests SOURCES tracker_exports_test.cpp)
add_dependencies(tracker_cli_tests linkwright-cli)
target_compile_definitions(tracker_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(rf2_cli_tests SOURCES extension_test.cpp release_package_test.cpp hierarchy_test.cpp reconcile_test.cpp LINKS test_rf2)
add_dependencies(rf2_cli_tests linkwright-cli)
target_compile_definitions(rf2_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(check_cli_tests SOURCES check_test.cpp LINKS test_scenarios Qt6::Network)
add_dependencies(check_cli_tests linkwright-cli)
target_compile_definitions(check_cli_tests PRIVATE
    LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>" LINKWRIGHT_HAS_JAVA=$<BOOL:${JNI_HEADERS}>)

linkwright_tests(triage_cli_tests SOURCES check_feed_test.cpp triage_test.cpp LINKS Qt6::Network)
add_dependencies(triage_cli_tests linkwright-cli)
target_compile_definitions(triage_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(frame_cli_tests SOURCES interruption_test.cpp locale_test.cpp manual_test.cpp self_description_test.cpp)
add_dependencies(frame_cli_tests linkwright-cli)
target_compile_definitions(frame_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(spark_cli_tests SOURCES spark_test.cpp LINKS test_spark)
add_dependencies(spark_cli_tests linkwright-cli)
target_compile_definitions(spark_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(handover_cli_tests SOURCES handover_test.cpp)
add_dependencies(handover_cli_tests linkwright-cli)
target_compile_definitions(handover_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(limits_cli_tests SOURCES limits_test.cpp LINKS test_archives)
add_dependencies(limits_cli_tests linkwright-cli)
target_compile_definitions(limits_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(meaning_cli_tests SOURCES embeddings_test.cpp LINKS test_embeddings)
add_dependencies(meaning_cli_tests linkwright-cli)
target_compile_definitions(meaning_cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
