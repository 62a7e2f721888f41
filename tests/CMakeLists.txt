add_subdirectory(support)
add_subdirectory(core/base)
add_subdirectory(core/requirements)
add_subdirectory(resources)
