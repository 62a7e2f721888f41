linkwright_library(shell WIDGETS LINKS analyses_registry widgets PRIVATE_LINKS manual)
