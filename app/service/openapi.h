#pragma once

#include <QJsonObject>

namespace lw::service {

/// The service in OpenAPI 3.0: the table of routes, joined to the parameters and schemas of openapi_parts.json.
QJsonObject openApiDescription();

/// The description as one HTML page, which loads nothing and runs no script.
QByteArray openApiPage(const QJsonObject& description);

} // namespace lw::service
