linkwright_tests(analyses_tests
    
    SOURCES fifth_analysis_test.cpp import_plan_test.cpp queue_test.cpp registry_test.cpp review_test.cpp similarity_run_test.cpp
    LINKS handover report)
linkwright_tests(cluster_tests SOURCES cluster_edits_test.cpp cluster_links_test.cpp LINKS handover report)
linkwright_tests(workbook_import_tests SOURCES workbook_import_test.cpp LINKS analyses_registry test_archives)
linkwright_tests(revision_tests SOURCES renumbering_test.cpp LINKS handover)
linkwright_tests(meaning_analysis_tests SOURCES item_meanings_test.cpp LINKS analyses_requirements test_embeddings)
linkwright_tests(baseline_tests SOURCES baseline_handover_test.cpp baselines_test.cpp reqif_update_test.cpp
    LINKS handover test_archives)
linkwright_tests(coverage_tests SOURCES coverage_test.cpp LINKS handover report)
