find_package(simdjson REQUIRED)

linkwright_library(graphs_formats
    SOURCES dot_input.cpp dot_tokens.cpp edge_list_input.cpp first_line.cpp gml_input.cpp graphml_input.cpp
        graphml_output.cpp id_spellings.cpp import.cpp
        java_stream.cpp joint_output.cpp json_input.cpp link_input.cpp ngs_input.cpp shards_input.cpp shards_output.cpp
        golden_input.cpp merged_graph.cpp table_input.cpp table_output.cpp
    LINKS graphs io
    PRIVATE_LINKS simdjson::simdjson)
