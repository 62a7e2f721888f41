linkwright_library(requirements_formats
    SOURCES
        import.cpp item_rows.cpp link_rows.cpp mapping.cpp roles.cpp several_files.cpp
        doorstop_input.cpp github_input.cpp jira_input.cpp json_input.cpp openreq_input.cpp reqif_input.cpp
        reqif_content.cpp reqif_identifier.cpp xhtml_text.cpp
        export.cpp graphml_output.cpp openreq_output.cpp reqif_output.cpp table_output.cpp
    LINKS requirements
    PRIVATE_LINKS io)
