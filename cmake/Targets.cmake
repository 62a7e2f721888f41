# How a folder becomes a target. Each takes LINKS (what its headers need), PRIVATE_LINKS (what only its sources need),
# and WIDGETS if it draws. Without SOURCES it has every .cpp of its folder. Headers are included by their path from the
# root.

function(linkwright_precompiled name library)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(core_headers <QCoreApplication> <QDateTime> <QHash> <QJsonObject> <QRegularExpression> <QStringList> <QVariant>
    <algorithm> <functional> <memory> <optional> <span> <stop_token> <vector>)
linkwright_precompiled(precompiled_core Qt6::Core ${core_headers})
linkwright_precompiled(precompiled_widgets Qt6::Widgets ${core_headers}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton>
    <QTableView> <QToolButton> <QtEvents>)

function(linkwright_configure name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "FOLDER" "SOURCES;LINKS;PRIVATE_LINKS")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp)
    endif()
    target_sources(${name} PRIVATE ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    if(arg_WIDGETS)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_precompile_headers(${name} REUSE_FROM precompiled_widgets)
    else()
        target_precompile_headers(${name} REUSE_FROM precompiled_core)
    endif()
endfunction()

function(linkwright_library name)
    add_library(${name} STATIC)
    linkwright_configure(${name} ${ARGN})
endfunction()

# The library of a folder below the current one. engines/rules/formats becomes the target rules_formats.
function(linkwright_folder folder)
    string(REPLACE "engines/" "" name ${folder})
    string(REPLACE "/" "_" name ${name})
    linkwright_library(${name} FOLDER ${folder} ${ARGN})
endfunction()

# A library for qt_add_resources, whose files reach whatever links it, directly or through another static library.
function(linkwright_resources name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC Qt6::Core)
endfunction()

function(linkwright_program name)
    add_executable(${name})
    linkwright_configure(${name} ${ARGN})
    target_compile_definitions(${name} PRIVATE LINKWRIGHT_VERSION="${PROJECT_VERSION}")
    if(TARGET thread_handovers)
        target_link_libraries(${name} PRIVATE thread_handovers)
    endif()
endfunction()

# A program that only linkwright-cli starts, and so is kept off the PATH.
function(linkwright_internal_program name)
    linkwright_program(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/linkwright)
    install(TARGETS ${name} DESTINATION libexec/linkwright)
endfunction()

# One program for a folder's tests, and one CTest entry for each *_test.cpp in it. LABEL marks the entries.
function(linkwright_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "LABEL" "SOURCES;LINKS")
    if(arg_WIDGETS)
        set(kind WIDGETS)
        set(main test_main_widgets)
    else()
        set(main test_main_core)
    endif()
    linkwright_program(${name} ${kind} SOURCES ${arg_SOURCES} LINKS ${main} ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    list(FILTER arg_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM stem)
        add_test(NAME ${name}.${stem} COMMAND ${name} ${stem})
        set_tests_properties(${name}.${stem} PROPERTIES
            LABELS "${arg_LABEL}" TIMEOUT 1500 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()
