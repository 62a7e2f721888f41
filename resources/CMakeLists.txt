# :/icons/NAME.svg and :/samples/NAME.csv, and with them the translations.

file(GLOB icons CONFIGURE_DEPENDS icons/*.svg)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.csv ${PROJECT_SOURCE_DIR}/samples/bike*
    ${PROJECT_SOURCE_DIR}/samples/*.jsonl)
list(REMOVE_DUPLICATES samples)
foreach(file IN LISTS icons samples)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

linkwright_resources(resources)
target_link_libraries(resources PUBLIC translations)
qt_add_resources(resources icons PREFIX /icons FILES ${icons})
qt_add_resources(resources samples PREFIX /samples FILES ${samples})

# :/rules/SOURCE.rules: the rules that each source of a project's own data starts with.
file(GLOB rule_texts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/*)
linkwright_resources(shipped_rules)
qt_add_resources(shipped_rules rule_texts PREFIX / FILES ${rule_texts})

file(GLOB_RECURSE rf2_sample CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/rf2/*.txt)
qt_add_resources(resources rf2_sample PREFIX /samples BASE ${PROJECT_SOURCE_DIR}/samples FILES ${rf2_sample})
