linkwright_library(jobs WIDGETS
    SOURCES job_slot.cpp jobs.cpp
    LINKS base Qt6::Widgets
    PRIVATE_LINKS Qt6::Concurrent)
