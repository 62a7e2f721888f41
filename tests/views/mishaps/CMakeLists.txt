linkwright_tests(mishap_tests WIDGETS
    SOURCES interrupted_jobs_test.cpp killed_window_test.cpp sample_work.cpp unwritable_test.cpp
    LINKS test_window Qt6::Network)
add_dependencies(mishap_tests linkwright-cli)
target_compile_definitions(mishap_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
# It takes longest by far, so it starts first and no core waits for it at the end.
set_tests_properties(mishap_tests.interrupted_jobs_test PROPERTIES COST 1000)
