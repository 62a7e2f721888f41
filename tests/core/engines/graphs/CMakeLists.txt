linkwright_library(test_graphs SOURCES invented_graphs.cpp LINKS graphs_methods)

linkwright_tests(graphs_tests
    SOURCES align_test.cpp assignment_test.cpp comparison_test.cpp jaccard_test.cpp links_test.cpp metrics_test.cpp
        perturbation_test.cpp simrank_test.cpp symmetry_test.cpp
    LINKS test_graphs)

linkwright_tests(graphs_formats_tests
    SOURCES formats/exchange_formats_test.cpp formats/graph_input_test.cpp formats/link_files_test.cpp
        formats/netgamesim_test.cpp
    LINKS graphs_formats test_graphs)

linkwright_tests(graphs_changes_tests SOURCES changes/changes_test.cpp changes/folding_test.cpp LINKS graphs_changes test_graphs)
