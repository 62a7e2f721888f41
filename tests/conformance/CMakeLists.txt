
linkwright_tests(ranking_conformance LABEL conformance
    SOURCES
        formats_test.cpp openreq_ranking_test.cpp ranking_quality_test.cpp revision_test.cpp
    LINKS handover requirements_clusters requirements_formats requirements_methods)
add_dependencies(ranking_conformance linkwright-cli)
target_compile_definitions(ranking_conformance PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(service_conformance LABEL conformance SOURCES openreq_service_test.cpp LINKS test_service)
add_dependencies(service_conformance linkwright-cli linkwright-service)

linkwright_tests(rf2_conformance LABEL conformance SOURCES rf2_field_test.cpp rf2_hierarchy_test.cpp rf2_test.cpp LINKS io)
add_dependencies(rf2_conformance linkwright-cli)
target_compile_definitions(rf2_conformance PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(rules_conformance LABEL conformance SOURCES rules_live_test.cpp rules_test.cpp rules_text_test.cpp LINKS test_scenarios)
add_dependencies(rules_conformance linkwright-cli)
target_compile_definitions(rules_conformance PRIVATE
    LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>" LINKWRIGHT_HAS_JAVA=$<BOOL:${JNI_HEADERS}>)

linkwright_tests(graphs_conformance LABEL conformance SOURCES graphs_field_test.cpp graphs_test.cpp LINKS graphs_formats)
add_dependencies(graphs_conformance linkwright-cli)
target_compile_definitions(graphs_conformance PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(coverage_conformance WIDGETS LABEL conformance SOURCES coverage_test.cpp LINKS test_window report)
add_dependencies(coverage_conformance linkwright-cli)
target_compile_definitions(coverage_conformance PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
