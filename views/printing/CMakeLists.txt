linkwright_library(printing
    SOURCES pages.cpp pdf_output.cpp typesetting_charts.cpp typesetting_tables.cpp typesetting_text.cpp
    LINKS report_document
    PRIVATE_LINKS Qt6::Gui)
