find_package(ZLIB REQUIRED)
linkwright_library(test_archives SOURCES archives.cpp LINKS Qt6::Core PRIVATE_LINKS ZLIB::ZLIB)

linkwright_tests(io_tests
    SOURCES
        csv_reader_test.cpp dates_test.cpp files_test.cpp json_test.cpp output_set_test.cpp replacement_test.cpp
        table_writer_test.cpp xlsx_reader_test.cpp zip_test.cpp
    LINKS io test_archives)
