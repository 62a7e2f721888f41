linkwright_library(requirements
    SOURCES item.cpp item_set.cpp link_type.cpp
    LINKS base)
