# :/icons/NAME.svg and :/samples/NAME.csv, for whatever links this target, directly or through a static library.

file(GLOB icons CONFIGURE_DEPENDS icons/*.svg)
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.csv ${PROJECT_SOURCE_DIR}/samples/bike-*)
foreach(file IN LISTS icons samples)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

# Qt puts the data of a static library's resources in object files that it adds to each program's link.
file(CONFIGURE OUTPUT resources.cpp CONTENT "")
add_library(resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_link_libraries(resources PUBLIC Qt6::Core)
qt_add_resources(resources icons PREFIX /icons FILES ${icons})
qt_add_resources(resources samples PREFIX /samples FILES ${samples})

file(GLOB_RECURSE rf2_sample CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/rf2/*.txt)
qt_add_resources(resources rf2_sample PREFIX /samples BASE ${PROJECT_SOURCE_DIR}/samples FILES ${rf2_sample})
