linkwright_library(shell WIDGETS LINKS analyses_registry widgets)
linkwright_library(window WIDGETS FOLDER window LINKS shell PRIVATE_LINKS manual)
