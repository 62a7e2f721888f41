linkwright_library(clusters_tab WIDGETS
    SOURCES cluster_graph.cpp cluster_rows.cpp clusters_tab.cpp open_cluster.cpp
    LINKS requirements_views)
