find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
# By name: its pkg-config file is broken on Debian 13.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    set(zip_source zip/zip_karchive.cpp)
    set(zip_library KF6::Archive)
else()
    # Debian 12's minizip cannot read Zip64, and libzip cannot be handed a member piece by piece. Not QuaZip: it exports
    # its own variants of minizip's functions, which libxlsxwriter then calls, and crashes.
    find_library(LIBZIP_LIBRARY zip REQUIRED)
    find_library(MINIZIP_LIBRARY minizip REQUIRED)
    set(zip_source zip/zip_libzip.cpp zip/zip_minizip.cpp)
    set(zip_library ${LIBZIP_LIBRARY} ${MINIZIP_LIBRARY})
endif()

linkwright_library(io_input FOLDER input LINKS base PRIVATE_LINKS ZLIB::ZLIB)
linkwright_library(io_output FOLDER output LINKS io_input)
linkwright_library(io_tables FOLDER tables LINKS io_input PRIVATE_LINKS simdjson::simdjson ${CSV_LIBRARY})
linkwright_library(io_zip SOURCES zip/zip.cpp zip/zip_output.cpp ${zip_source}
    LINKS io_output PRIVATE_LINKS ZLIB::ZLIB ${zip_library})
linkwright_library(io_xlsx FOLDER xlsx LINKS io_tables io_zip)
linkwright_library(io_writers FOLDER writers LINKS io_tables io_zip PRIVATE_LINKS ${XLSXWRITER_LIBRARY})

add_library(io INTERFACE)
target_link_libraries(io INTERFACE io_writers io_xlsx)
