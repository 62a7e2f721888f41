linkwright_tests(base_tests SOURCES parallel_test.cpp parameter_test.cpp LINKS base)
