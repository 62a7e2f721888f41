linkwright_tests(cli_tests SOURCES convert_test.cpp similar_test.cpp LINKS project)
add_dependencies(cli_tests linkwright-cli)
target_compile_definitions(cli_tests PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")
