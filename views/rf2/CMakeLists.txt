linkwright_library(rf2_tab WIDGETS LINKS handover shell)
