linkwright_tests(requirements_view_tests WIDGETS
    SOURCES a_days_work_test.cpp clusters_tab_test.cpp import_dialog_test.cpp queue_window_test.cpp similarity_tab_test.cpp
    LINKS test_archives test_window)
linkwright_tests(meaning_view_tests WIDGETS SOURCES meaning_controls_test.cpp LINKS test_embeddings test_window)
