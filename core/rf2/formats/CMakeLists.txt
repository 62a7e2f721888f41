linkwright_library(rf2_formats
    SOURCES file_name.cpp input.cpp line_reader.cpp package_files.cpp package_output.cpp relationship_input.cpp
        relationship_output.cpp reports.cpp row_parser.cpp run_configuration.cpp staged_outputs.cpp
        survey.cpp terminology_input.cpp
    LINKS io rf2)
