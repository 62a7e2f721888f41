#pragma once

#include "app/service/request.h"
#include "app/service/service.h"

namespace lw::service {

constexpr QLatin1String routePrefix("/upc/similarity-detection/");

/// A row of the table of routes, from which the OpenAPI description is made too. It has either `work` or `answer`.
struct Route {
    const char* method = "POST";
    const char* name = nullptr;
    const char* summary = nullptr;
    /// Besides a job's "url".
    QStringList parameters;
    BodyKind body = BodyKind::None;

    /// Checks the request, and gives what its job is to do.
    Work (*work)(const Request&) = nullptr;
    /// What the job's callback and GetOrganizationInfo call it, where that is not its name.
    const char* operation = nullptr;
    const char* methodName = nullptr;

    QByteArray (*answer)(Service&, const Request&) = nullptr;
    /// The name of the answer's schema.
    const char* schema = "JobId";

    /// The JSON of a successful answer. Throws Failure or Error.
    QByteArray call(Service& service, const Request& request) const;
};

const std::vector<Route>& routes();

QByteArray reqReq(Service& service, const Request& request);
QByteArray reqClusters(Service& service, const Request& request);
QByteArray treatDependencies(Service& service, const Request& request);
QByteArray getResponse(Service& service, const Request& request);
QByteArray getOrganizationInfo(Service& service, const Request& request);
QByteArray deleteOrganizationResponses(Service& service, const Request& request);
QByteArray deleteOrganizationData(Service& service, const Request& request);
QByteArray clearDatabase(Service& service, const Request& request);

} // namespace lw::service
