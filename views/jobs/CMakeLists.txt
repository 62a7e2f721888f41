linkwright_library(jobs WIDGETS LINKS base Qt6::Widgets PRIVATE_LINKS Qt6::Concurrent)
