linkwright_library(printing SOURCES pages.cpp pdf_output.cpp LINKS report_document PRIVATE_LINKS Qt6::Gui)
