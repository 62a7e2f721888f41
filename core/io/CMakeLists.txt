linkwright_library(io
    SOURCES output_file.cpp
    LINKS base)
