linkwright_library(handover_views WIDGETS
    SOURCES dialog_frame.cpp handover.cpp merge_dialog.cpp pack_dialog.cpp report_dialog.cpp
    LINKS shell
    PRIVATE_LINKS handover printing report)
