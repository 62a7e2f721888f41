# Compiler and linker settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# moc reads only sources, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# A precompiled header serves only code compiled with its own -fPIC, which executables would otherwise replace by -fPIE.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

# No fused multiply-add: scores are the same on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(QT_NO_CAST_TO_ASCII)
set(is_gcc_release $<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>)
# A folder is one translation unit, on which GCC would spend a sixth of its time collecting its own garbage.
add_compile_options($<${is_gcc_release}:--param=ggc-min-heapsize=800000>)
# For code that only connects widgets or options to the engines. It gains little from -O2, which takes far longer.
set(light_optimisation "$<${is_gcc_release}:-O1;-fno-inline-functions-called-once>")
if(LINKWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()

if(LINKWRIGHT_SANITIZERS)
    add_compile_options(-fsanitize=${LINKWRIGHT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${LINKWRIGHT_SANITIZERS})
endif()

# The base folder lets clones share results; the sloppiness is what ccache asks for to cache precompiled headers.
find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    # Qt Test also defines the clone's paths, for QFINDTESTDATA, which we do not use.
    set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
