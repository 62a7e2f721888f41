# Programs that bench.py runs to measure the window.
linkwright_library(window_bench WIDGETS SOURCES window_bench.cpp LINKS test_window)
foreach(name IN ITEMS coverage lists requirements rf2 rules trace)
    linkwright_program(${name}_window_bench WIDGETS SOURCES ${name}_window.cpp LINKS window_bench)
    set_target_properties(${name}_window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
endforeach()

linkwright_program(meaning_bench SOURCES meaning.cpp LINKS requirements_meaning)
set_target_properties(meaning_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
