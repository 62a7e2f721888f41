#pragma once

#include "app/service/request.h"
#include "app/service/service.h"

/// The routes that answer with their result. Each gives JSON, or throws Failure.
namespace lw::service {

QByteArray reqReq(Service& service, const Request& request);
QByteArray reqClusters(Service& service, const Request& request);
QByteArray treatDependencies(Service& service, const Request& request);
QByteArray getResponse(Service& service, const Request& request);
QByteArray getOrganizationInfo(Service& service, const Request& request);
QByteArray deleteOrganizationResponses(Service& service, const Request& request);
QByteArray deleteOrganizationData(Service& service, const Request& request);
QByteArray clearDatabase(Service& service, const Request& request);

} // namespace lw::service
