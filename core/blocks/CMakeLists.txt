linkwright_library(blocks
    SOURCES
        candidate_files.cpp cross_job.cpp graph_candidates.cpp graph_records.cpp item_candidates.cpp item_records.cpp
        json_lines.cpp similar_job.cpp worker.cpp
    LINKS graphs requirements
    PRIVATE_LINKS io)
