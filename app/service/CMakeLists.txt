find_package(PkgConfig REQUIRED)
# Its header calls OpenSSL too, which its pkg-config file does not say.
pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib libcrypto)

# What reads requests and the configuration needs neither a project nor HTTP, and is fuzzed without them.
linkwright_library(service_input
    SOURCES allowance.cpp bodies.cpp configuration.cpp failure.cpp guards.cpp request.cpp
    LINKS requirements_methods requirements_clusters PRIVATE_LINKS io Qt6::Network)

linkwright_library(service
    SOURCES
        answers.cpp callbacks.cpp changes.cpp cluster_queries.cpp
        connection.cpp direct_routes.cpp http_exchange.cpp http_server.cpp job_queue.cpp
        job_routes.cpp job_store.cpp log.cpp model.cpp openapi.cpp openapi_page.cpp organization.cpp organizations.cpp
        pair_queries.cpp routes.cpp service.cpp threads.cpp
    LINKS analyses_registry service_input PRIVATE_LINKS io PkgConfig::Httplib Qt6::Network)
target_compile_definitions(service PRIVATE LINKWRIGHT_VERSION="${PROJECT_VERSION}")

# What `linkwright-cli serve` becomes. As a program of its own, it spares the other commands loading OpenSSL.
linkwright_internal_program(linkwright-service SOURCES main.cpp LINKS service translations)
qt_add_resources(linkwright-service description PREFIX /service FILES openapi_page.html openapi_parts.json)
