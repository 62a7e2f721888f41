linkwright_library(base
    SOURCES
        error.cpp parallel.cpp parameter.cpp passwords.cpp progress.cpp text_difference.cpp translation.cpp
        typed_number.cpp
    LINKS Qt6::Core Threads::Threads)
