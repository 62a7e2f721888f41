linkwright_library(constraints_live
    SOURCES follow.cpp replay_feed.cpp udp_feed.cpp
    LINKS constraints_formats
    PRIVATE_LINKS Qt6::Network)
