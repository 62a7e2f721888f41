# Users' Java classes. The build needs a JDK only for jni.h and javac; libjvm is loaded when a class is first used.

find_program(JAVAC javac HINTS $ENV{JAVA_HOME}/bin)
if(JAVAC)
    file(REAL_PATH ${JAVAC} javac_file)
    cmake_path(GET javac_file PARENT_PATH jdk_programs)
    find_path(JNI_HEADERS jni.h HINTS ${jdk_programs}/../include)
endif()

if(NOT JNI_HEADERS)
    message(STATUS "No JDK: rules will take .fn functions only")
    linkwright_library(constraints_java SOURCES without_java.cpp LINKS constraints)
    return()
endif()

# At configure time, so that the lint, which builds nothing, finds the bytes too.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Bridge.java)
if(${CMAKE_CURRENT_SOURCE_DIR}/Bridge.java IS_NEWER_THAN ${CMAKE_CURRENT_BINARY_DIR}/Bridge.class)
    execute_process(COMMAND ${JAVAC} --release 11 -d ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/Bridge.java
        COMMAND_ERROR_IS_FATAL ANY)
endif()
file(READ ${CMAKE_CURRENT_BINARY_DIR}/Bridge.class bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT bridge_class.inc CONTENT ${bytes})

linkwright_library(constraints_java SOURCES java_functions.cpp machine.cpp LINKS constraints)
target_include_directories(constraints_java SYSTEM PRIVATE ${JNI_HEADERS} ${JNI_HEADERS}/linux ${CMAKE_CURRENT_BINARY_DIR})
