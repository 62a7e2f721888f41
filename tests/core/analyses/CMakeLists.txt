linkwright_tests(analyses_tests SOURCES import_plan_test.cpp review_test.cpp similarity_run_test.cpp LINKS handover)
linkwright_tests(revision_tests SOURCES renumbering_test.cpp LINKS handover)
