linkwright_tests(analyses_tests
    SOURCES
        cluster_edits_test.cpp cluster_links_test.cpp fifth_analysis_test.cpp import_plan_test.cpp
        item_meanings_test.cpp queue_test.cpp registry_test.cpp review_test.cpp similarity_run_test.cpp
        workbook_import_test.cpp
    LINKS analyses_registry analyses_requirements handover report test_archives test_embeddings)
linkwright_tests(baseline_tests
    SOURCES
        baseline_handover_test.cpp baselines_test.cpp coverage_test.cpp renumbering_test.cpp reqif_update_test.cpp
    LINKS handover report test_archives)
