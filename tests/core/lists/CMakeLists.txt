linkwright_tests(lists_tests SOURCES alike_texts_test.cpp arrangement_test.cpp filter_test.cpp LINKS lists)
