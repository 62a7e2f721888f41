linkwright_library(test_service SOURCES running_service.cpp LINKS service test_support PRIVATE_LINKS PkgConfig::Httplib Qt6::Network)
target_compile_definitions(test_service PRIVATE LINKWRIGHT_CLI="$<TARGET_FILE:linkwright-cli>")

linkwright_tests(service_tests
    SOURCES configuration_test.cpp crash_test.cpp guards_test.cpp jobs_test.cpp protocol_test.cpp queries_test.cpp
    LINKS test_service Qt6::Network)
add_dependencies(service_tests linkwright-cli linkwright-service)
