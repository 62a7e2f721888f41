target_sources(project PRIVATE item_changes.cpp item_graph.cpp renumbering.cpp requirement_exports.cpp revision.cpp)
