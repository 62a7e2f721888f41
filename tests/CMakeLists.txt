add_subdirectory(support)
add_subdirectory(core/base)
add_subdirectory(resources)
