linkwright_library(rf2
    SOURCES classification.cpp compare.cpp date.cpp delta.cpp diff.cpp diff_builder.cpp finding.cpp finding_text.cpp
        key_sort.cpp link.cpp matching/assignment.cpp matching/concept_matcher.cpp matching/group_pairing.cpp
        matching/overrides.cpp pin.cpp reconcile.cpp release.cpp review.cpp row_set.cpp row_table.cpp sctid.cpp
        statistics.cpp terminology.cpp validation.cpp
    LINKS base)

add_subdirectory(formats)
add_subdirectory(ids)
add_subdirectory(runs)
