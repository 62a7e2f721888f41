linkwright_library(shell WIDGETS LINKS handover widgets PRIVATE_LINKS manual)
