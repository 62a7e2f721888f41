# The document alone, so that what prints it needs no engine.
linkwright_library(report_document SOURCES document.cpp html_output.cpp LINKS base)
qt_add_resources(report_document report_style PREFIX /report FILES report.css)

linkwright_library(report
    SOURCES
        chapter.cpp decision_tables.cpp release_chapter.cpp report.cpp requirements_chapter.cpp rules_chapter.cpp
        trace_chapter.cpp
    LINKS handover report_document
    PRIVATE_LINKS io)
target_compile_definitions(report PRIVATE LINKWRIGHT_VERSION="${PROJECT_VERSION}")
