linkwright_library(base
    SOURCES error.cpp parallel.cpp parameter.cpp progress.cpp translation.cpp
    LINKS Qt6::Core Threads::Threads)
