add_subdirectory(base)
add_subdirectory(io)
add_subdirectory(requirements)
add_subdirectory(project)
