linkwright_library(test_rf2 SOURCES bakery.cpp definitions.cpp ids/mock_id_service.cpp packages.cpp
    LINKS rf2_runs test_support Qt6::Network)

linkwright_tests(rf2_tests
    SOURCES compare_test.cpp formats/package_check_test.cpp formats/relationship_file_test.cpp formats/release_input_test.cpp
        hierarchy/hierarchy_test.cpp history_check_test.cpp ids/issue_ids_test.cpp
        matching/assignment_test.cpp pin_test.cpp reconcile_test.cpp sctid_test.cpp validation_test.cpp
    LINKS test_rf2)
