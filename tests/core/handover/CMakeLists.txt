linkwright_tests(handover_tests SOURCES merge_test.cpp pack_test.cpp report_test.cpp LINKS handover report)
