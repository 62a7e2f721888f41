# One library for each folder, from the bottom up. A folder includes only what it links, so none can include one that
# comes later.

find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_library(GUMBO_LIBRARY gumbo REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)

linkwright_folder(base LINKS Qt6::Core Threads::Threads)
add_subdirectory(io)
linkwright_folder(net LINKS base PRIVATE_LINKS Qt6::Network)
linkwright_folder(lists LINKS io)
linkwright_folder(markup LINKS io PRIVATE_LINKS ${GUMBO_LIBRARY} ${MD4C_LIBRARY})

linkwright_folder(engines/requirements LINKS base)
linkwright_folder(engines/requirements/clusters LINKS requirements)
linkwright_folder(engines/requirements/formats LINKS io markup requirements)
linkwright_folder(engines/requirements/formats/output LINKS requirements_formats)
linkwright_folder(engines/requirements/text LINKS base PRIVATE_LINKS ${STEMMER_LIBRARY})
linkwright_folder(engines/requirements/ranking LINKS requirements requirements_text)
linkwright_folder(engines/requirements/ranking/default LINKS requirements_ranking PRIVATE_LINKS PkgConfig::Highway)
linkwright_folder(engines/requirements/ranking/tf_idf LINKS requirements_ranking)
linkwright_folder(engines/requirements/methods LINKS requirements_ranking_default requirements_ranking_tf_idf)
linkwright_folder(engines/requirements/meaning LINKS requirements_ranking PRIVATE_LINKS PkgConfig::Highway)
linkwright_folder(engines/requirements/queue LINKS requirements_meaning requirements_ranking_default)
linkwright_folder(engines/requirements/embeddings LINKS net requirements)
# These files include themselves once for each instruction set.
set_source_files_properties(engines/requirements/ranking/default/kernels.cpp engines/requirements/meaning/dot_tile.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

linkwright_folder(engines/rf2/hierarchy LINKS base)
linkwright_folder(engines/rf2 LINKS base rf2_hierarchy)
linkwright_folder(engines/rf2/matching LINKS rf2)
linkwright_folder(engines/rf2/formats LINKS io rf2_matching)
linkwright_folder(engines/rf2/ids LINKS io net rf2)
linkwright_folder(engines/rf2/runs LINKS rf2_formats rf2_ids)

linkwright_folder(engines/rules LINKS io)
linkwright_folder(engines/rules/data LINKS rules PRIVATE_LINKS simdjson::simdjson)
linkwright_folder(engines/rules/language LINKS rules_data)
linkwright_folder(engines/rules/plan LINKS rules_language)
linkwright_folder(engines/rules/sets LINKS rules_plan)
linkwright_folder(engines/rules/engine LINKS rules_sets)
linkwright_folder(engines/rules/formats LINKS rules_engine)
linkwright_folder(engines/rules/live LINKS rules_formats PRIVATE_LINKS Qt6::Network)
add_subdirectory(engines/rules/java)

linkwright_folder(engines/graphs LINKS base)
linkwright_folder(engines/graphs/align LINKS graphs)
linkwright_folder(engines/graphs/changes LINKS graphs)
linkwright_folder(engines/graphs/jaccard LINKS graphs)
linkwright_folder(engines/graphs/simrank LINKS graphs)
linkwright_folder(engines/graphs/methods LINKS graphs_align graphs_jaccard graphs_simrank)
linkwright_folder(engines/graphs/formats LINKS graphs_changes graphs_methods io PRIVATE_LINKS simdjson::simdjson)

linkwright_folder(engines/versions LINKS graphs_formats requirements_formats requirements_methods)
linkwright_folder(spark LINKS graphs_jaccard io requirements_methods)
linkwright_folder(store LINKS io requirements PRIVATE_LINKS Qt6::Sql)
linkwright_folder(document LINKS base)
qt_add_resources(document report_style PREFIX /report BASE document FILES document/report.css)

linkwright_folder(analyses LINKS document lists rf2_formats store)
linkwright_folder(analyses/requirements/review LINKS analyses requirements_clusters requirements_formats_output
    requirements_methods)
linkwright_folder(analyses/requirements/search LINKS analyses_requirements_review requirements_embeddings
    requirements_queue spark)
linkwright_folder(analyses/requirements/clusters LINKS analyses_requirements_search)
linkwright_folder(analyses/requirements/import LINKS analyses_requirements_search)
linkwright_folder(analyses/requirements/baselines LINKS analyses_requirements_review)
linkwright_folder(analyses/requirements/coverage LINKS analyses_requirements_baselines analyses_requirements_search)
linkwright_folder(analyses/requirements LINKS analyses_requirements_clusters analyses_requirements_coverage
    analyses_requirements_import)
linkwright_folder(analyses/rf2 LINKS analyses rf2_runs)
linkwright_folder(analyses/rules LINKS analyses rules_live PRIVATE_LINKS shipped_rules)
linkwright_folder(analyses/trace LINKS analyses spark versions)
linkwright_folder(analyses/bridges LINKS analyses_requirements analyses_rf2 analyses_rules analyses_trace)
linkwright_folder(analyses/registry LINKS analyses_bridges)

linkwright_folder(handover LINKS analyses_registry)
linkwright_folder(report LINKS analyses_registry)
target_compile_definitions(report PRIVATE LINKWRIGHT_VERSION="${PROJECT_VERSION}")
