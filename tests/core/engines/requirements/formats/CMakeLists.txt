linkwright_tests(requirements_formats_tests
    SOURCES export_test.cpp item_table_test.cpp json_formats_test.cpp link_list_test.cpp reqif_input_test.cpp
        document_input_test.cpp item_markup_test.cpp
        tracker_json_test.cpp tracker_table_test.cpp
    LINKS io requirements_formats_output test_archives)
