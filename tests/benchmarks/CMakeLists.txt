# Programs that bench.py runs to measure the window.
linkwright_program(requirements_window_bench WIDGETS SOURCES requirements_window.cpp LINKS test_window)
set_target_properties(requirements_window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
linkwright_program(rf2_window_bench WIDGETS SOURCES rf2_window.cpp LINKS test_window)
set_target_properties(rf2_window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

linkwright_program(rules_window_bench WIDGETS SOURCES rules_window.cpp LINKS test_window)
set_target_properties(rules_window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
linkwright_program(trace_window_bench WIDGETS SOURCES trace_window.cpp LINKS test_window)
set_target_properties(trace_window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
