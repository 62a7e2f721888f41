cmake_minimum_required(VERSION 3.25)
project(Linkwright VERSION 0.2.0 LANGUAGES C CXX
    DESCRIPTION "Workbench for deciding what matches what and what breaks the rules")

option(LINKWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(LINKWRIGHT_SANITIZERS "" CACHE STRING "Value of -fsanitize, such as address,undefined")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network PrintSupport Sql Svg Test Widgets)
find_package(Threads REQUIRED)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
if(LINKWRIGHT_SANITIZERS STREQUAL "thread")
    add_library(thread_handovers OBJECT tests/support/thread_handovers.cpp)
    target_link_libraries(thread_handovers PRIVATE Qt6::Core)
endif()

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
