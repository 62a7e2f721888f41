linkwright_tests(base_tests SOURCES parallel_test.cpp parameter_test.cpp passwords_test.cpp
    text_difference_test.cpp typed_number_test.cpp LINKS base)
