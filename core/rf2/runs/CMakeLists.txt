linkwright_library(rf2_runs SOURCES configured_run.cpp release_run.cpp settings.cpp LINKS rf2_formats rf2_ids)
