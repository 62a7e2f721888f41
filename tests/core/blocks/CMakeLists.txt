linkwright_library(test_blocks SOURCES plain_job.cpp LINKS blocks)

linkwright_tests(blocks_tests
    SOURCES ../requirements/invented_items.cpp candidate_files_test.cpp cross_job_test.cpp similar_job_test.cpp
    LINKS test_blocks test_graphs)
