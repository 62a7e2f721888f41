linkwright_library(rf2_ids
    SOURCES file_ledger.cpp id_service.cpp id_source.cpp issue_ids.cpp service_connection.cpp
    LINKS rf2
    PRIVATE_LINKS io Qt6::Network)
