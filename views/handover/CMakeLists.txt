linkwright_library(handover_views WIDGETS LINKS shell PRIVATE_LINKS handover printing report)
