linkwright_library(test_scenarios SOURCES scenario.cpp LINKS rules_formats test_support)

linkwright_tests(rules_tests
    SOURCES check_test.cpp formats_test.cpp language_test.cpp plain_check.cpp random_rules_test.cpp
        plain_sets.cpp random_text_test.cpp text_test.cpp
    LINKS test_scenarios test_archives)

linkwright_tests(rule_template_tests SOURCES templates_test.cpp LINKS test_scenarios)

foreach(jdk MISSING REMOVED OLD)
    add_test(NAME without_jdk.${jdk} COMMAND ${CMAKE_COMMAND} --fresh -G ${CMAKE_GENERATOR}
        -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DJDK=${jdk}
        -S ${CMAKE_CURRENT_SOURCE_DIR}/without_jdk -B ${CMAKE_CURRENT_BINARY_DIR}/without_jdk/${jdk})
endforeach()
# What such a machine builds in place of the bridge.
linkwright_library(test_without_java SOURCES ${PROJECT_SOURCE_DIR}/core/engines/rules/java/without_java.cpp LINKS rules_engine)

find_package(ZLIB REQUIRED)
linkwright_tests(rule_data_tests SOURCES data_test.cpp LINKS test_scenarios ZLIB::ZLIB)
