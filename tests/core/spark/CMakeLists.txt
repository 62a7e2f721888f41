linkwright_library(test_spark SOURCES plain_job.cpp LINKS spark)

linkwright_tests(spark_tests
    SOURCES ../engines/requirements/invented_items.cpp candidate_files_test.cpp cross_job_test.cpp similar_job_test.cpp
    LINKS test_spark test_graphs)
