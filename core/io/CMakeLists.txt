find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
# By name: its pkg-config file is broken on Debian 13.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    set(zip_source zip_karchive.cpp)
    set(zip_library KF6::Archive)
else()
    # Debian 12's minizip cannot read Zip64, and libzip cannot be handed a member piece by piece. Not QuaZip: it exports
    # its own variants of minizip's functions, which libxlsxwriter then calls, and crashes.
    find_library(LIBZIP_LIBRARY zip REQUIRED)
    find_library(MINIZIP_LIBRARY minizip REQUIRED)
    set(zip_source zip_libzip.cpp zip_minizip.cpp)
    set(zip_library ${LIBZIP_LIBRARY} ${MINIZIP_LIBRARY})
endif()

linkwright_library(io
    SOURCES csv_reader.cpp date_spelling.cpp dates.cpp input_file.cpp json.cpp output_file.cpp
        spreadsheet_traces.cpp table.cpp table_header.cpp table_size.cpp table_spool.cpp table_writer.cpp xlsx_number_format.cpp
        xlsx_part_size.cpp xlsx_reader.cpp xlsx_workbook.cpp xlsx_writer.cpp xml.cpp zip.cpp
        zip_output.cpp ${zip_source}
        column_spelling.cpp date_words.cpp header_row.cpp number_spelling.cpp plain_text.cpp table_body.cpp
        xlsx_digit_mask.cpp xlsx_rich_text.cpp xlsx_sheet.cpp
        draft_folder.cpp growing_file.cpp lock_file.cpp output_set.cpp replacement.cpp
        followed_file.cpp incoming_file.cpp
        other_formats.cpp steady_file.cpp write_failure.cpp
    LINKS base PRIVATE_LINKS simdjson::simdjson ZLIB::ZLIB ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY} ${zip_library})
