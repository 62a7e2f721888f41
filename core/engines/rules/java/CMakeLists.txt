# Users' Java classes. The build needs a JDK only for jni.h and javac; libjvm is loaded when a class is first used.

# A JDK that was found once may have been removed since.
if(NOT EXISTS "${JAVAC}" OR NOT EXISTS "${JNI_HEADERS}/jni.h")
    unset(JAVAC CACHE)
    unset(JNI_HEADERS CACHE)
endif()
find_program(JAVAC javac HINTS $ENV{JAVA_HOME}/bin)
if(JAVAC)
    file(REAL_PATH ${JAVAC} javac_file)
    cmake_path(GET javac_file PARENT_PATH jdk_programs)
    find_path(JNI_HEADERS jni.h HINTS ${jdk_programs}/../include)
endif()

# At configure time, so that the lint, which builds nothing, finds the bytes too.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Bridge.java)
if(JNI_HEADERS AND ${CMAKE_CURRENT_SOURCE_DIR}/Bridge.java IS_NEWER_THAN ${CMAKE_CURRENT_BINARY_DIR}/Bridge.class)
    # A JDK before 11 cannot build for it, and is as good as none.
    execute_process(COMMAND ${JAVAC} --release 11 -version RESULT_VARIABLE too_old OUTPUT_QUIET ERROR_QUIET)
    if(too_old)
        unset(JNI_HEADERS CACHE)
    else()
        execute_process(
            COMMAND ${JAVAC} --release 11 -d ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/Bridge.java
            COMMAND_ERROR_IS_FATAL ANY)
    endif()
endif()

if(NOT JNI_HEADERS)
    message(STATUS "No JDK of version 11 or later: rules will take .fn functions only")
    linkwright_library(rules_java SOURCES without_java.cpp LINKS rules_engine)
    return()
endif()

file(READ ${CMAKE_CURRENT_BINARY_DIR}/Bridge.class bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT bridge_class.inc CONTENT ${bytes})

linkwright_library(rules_java SOURCES java_functions.cpp machine.cpp LINKS rules_engine)
target_include_directories(rules_java SYSTEM PRIVATE ${JNI_HEADERS} ${JNI_HEADERS}/linux ${CMAKE_CURRENT_BINARY_DIR})
