linkwright_library(similarity_tab WIDGETS
    SOURCES item_pane.cpp pair_listing.cpp score_matrix.cpp similarity_tab.cpp
    LINKS requirements_views)
