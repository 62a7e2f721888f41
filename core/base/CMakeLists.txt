linkwright_library(base
    SOURCES error.cpp parallel.cpp parameter.cpp progress.cpp translation.cpp typed_number.cpp
    LINKS Qt6::Core Threads::Threads)
