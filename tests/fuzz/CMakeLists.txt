linkwright_library(fuzz_targets
    SOURCES
        exchange_targets.cpp graph_targets.cpp item_targets.cpp parts.cpp release_targets.cpp rule_targets.cpp
        small_graphs.cpp targets.cpp
    LINKS test_support PRIVATE_LINKS spark rules_formats graphs_formats handover requirements_formats rf2_formats rf2_ids service_input test_archives
        requirements_embeddings)

linkwright_tests(fuzz_tests SOURCES replay_test.cpp LINKS fuzz_targets)

# Every build compiles the entry points; only one with libFuzzer has a main() to link them to.
if(LINKWRIGHT_SANITIZERS MATCHES fuzzer)
    linkwright_program(linkwright-fuzz SOURCES main.cpp LINKS fuzz_targets)
    target_link_options(linkwright-fuzz PRIVATE -fsanitize=fuzzer)
else()
    linkwright_library(fuzz_main SOURCES main.cpp LINKS fuzz_targets)
endif()
