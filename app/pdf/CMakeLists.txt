linkwright_internal_program(linkwright-pdf SOURCES main.cpp LINKS io printing translations Qt6::Gui)
add_dependencies(linkwright-cli linkwright-pdf)
