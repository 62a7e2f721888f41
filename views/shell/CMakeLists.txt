linkwright_library(shell WIDGETS
    SOURCES
        analysis.cpp export_menu.cpp history_panel.cpp history_rows.cpp input_list.cpp job_indicator.cpp
        leaving_guard.cpp
        main_window.cpp menus.cpp preferences.cpp preferences_dialog.cpp project_files.cpp tab.cpp welcome.cpp
        workspace.cpp
        reading_choices.cpp
    LINKS project widgets
    PRIVATE_LINKS manual project_records)
