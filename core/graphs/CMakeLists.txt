linkwright_library(graphs
    SOURCES assignment.cpp comparison.cpp explanation.cpp graph.cpp graph_builder.cpp layout.cpp item_names.cpp links.cpp
        methods.cpp metrics.cpp misleading_fields.cpp number_spellings.cpp
        pairing.cpp perturbation.cpp refinement.cpp score_matrix.cpp signatures.cpp sweep.cpp
        symmetry.cpp text_table.cpp topology.cpp
        align/align.cpp align/alternatives.cpp align/attribute_evidence.cpp align/candidates.cpp align/consensus.cpp
        align/crossover.cpp align/embedding_evidence.cpp align/growth.cpp
        align/link_model.cpp jaccard/jaccard.cpp simrank/simrank.cpp simrank/within.cpp
        jaccard/cross_product.cpp jaccard/profiles.cpp
    LINKS base)

add_subdirectory(formats)
