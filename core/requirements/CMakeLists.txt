find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

linkwright_library(requirements
    SOURCES
        item.cpp item_set.cpp link_type.cpp search_settings.cpp
        clusters/clusters.cpp clusters/connected_clusters.cpp
        ranking/best_pairs.cpp ranking/block_order.cpp ranking/candidates.cpp ranking/contrast.cpp ranking/ranking.cpp
        ranking/census.cpp ranking/scope.cpp ranking/shared_terms.cpp
        ranking/default/context.cpp ranking/default/default_ranking.cpp ranking/default/exact_search.cpp
        ranking/default/feature_counter.cpp ranking/default/kernels.cpp ranking/default/postings.cpp
        ranking/default/pruned_search.cpp ranking/default/selection.cpp ranking/default/sparse_vector.cpp
        ranking/default/text_index.cpp ranking/default/twins.cpp
        ranking/tf_idf/cosine_index.cpp ranking/tf_idf/tf_idf_model.cpp ranking/tf_idf/tf_idf_ranking.cpp
        text/default_pipeline.cpp text/openreq_pipeline.cpp text/pipeline.cpp text/porter.cpp text/stemmer.cpp
        text/string_table.cpp text/words.cpp
    LINKS base
    PRIVATE_LINKS PkgConfig::Highway ${STEMMER_LIBRARY})

# This file includes itself once for each instruction set.
set_source_files_properties(ranking/default/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(formats)
