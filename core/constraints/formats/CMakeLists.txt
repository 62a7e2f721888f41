find_package(simdjson REQUIRED)

linkwright_library(constraints_formats
    SOURCES data_input.cpp element.cpp line_parser.cpp number_columns.cpp patterns_input.cpp result_output.cpp rules_input.cpp sources.cpp
        table_data.cpp templates.cpp xml_output.cpp
    LINKS constraints io
    PRIVATE_LINKS simdjson::simdjson)
