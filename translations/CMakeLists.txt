# :/translations/linkwright_LANGUAGE.qm for each catalog here. Qt's CMake package for lrelease would bring in Designer.

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${file} DEPENDS ${catalog} COMMAND ${LRELEASE} -silent -nounfinished ${catalog} -qm ${file})
    list(APPEND compiled ${file})
endforeach()

linkwright_resources(translations)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
