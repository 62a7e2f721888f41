linkwright_library(printing LINKS document PRIVATE_LINKS Qt6::Gui)
