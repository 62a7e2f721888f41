find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

linkwright_tests(requirements_tests
    SOURCES
        invented_items.cpp search_settings_test.cpp
        clusters/clusters_test.cpp
        queue/learned_model_test.cpp
        ranking/block_order_test.cpp ranking/contrast_test.cpp ranking/default_ranking_test.cpp
        ranking/pruned_search_test.cpp ranking/ranking_test.cpp ranking/tf_idf_test.cpp
        text/pipeline_test.cpp
    LINKS requirements_methods requirements_queue requirements_clusters PkgConfig::Highway)

linkwright_library(test_embeddings SOURCES meaning/mock_embeddings.cpp LINKS Qt6::Network)
linkwright_tests(meaning_tests SOURCES meaning/embedding_client_test.cpp meaning/meanings_test.cpp
    LINKS requirements_embeddings requirements_meaning test_embeddings PkgConfig::Highway)
