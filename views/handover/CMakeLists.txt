linkwright_library(handover_views WIDGETS LINKS window PRIVATE_LINKS handover printing report)
