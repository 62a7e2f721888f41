linkwright_tests(widget_tests WIDGETS
    SOURCES graph_placement_test.cpp job_slot_test.cpp result_table_test.cpp
    LINKS resources widgets)
