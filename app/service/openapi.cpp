#include "app/service/openapi.h"

#include "app/service/routes.h"
#include "core/io/input/input_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lw::service {
namespace {

QJsonObject componentNamed(const QString& kind, const QString& name) {
    return {{"$ref", QStringLiteral("#/components/%1/%2").arg(kind, name)}};
}

QJsonObject contentOfType(const QString& type, const QString& schema) {
    return {{type, QJsonObject{{"schema", componentNamed("schemas", schema)}}}};
}

QJsonObject describedBody(BodyKind kind) {
    static const QMap<BodyKind, QString> schemas{{BodyKind::Requirements, "Requirements"},
                                                 {BodyKind::Projects, "Projects"},
                                                 {BodyKind::Dependencies, "Dependencies"},
                                                 {BodyKind::Batch, "Batch"},
                                                 {BodyKind::File, "Upload"}};
    const QString type = kind == BodyKind::File ? "multipart/form-data" : "application/json";
    return {{"required", true}, {"content", contentOfType(type, schemas[kind])}};
}

QJsonObject describedRoute(const Route& route) {
    QJsonArray parameters;
    for (const QString& name : route.parameters + (route.work ? QStringList{"url"} : QStringList())) {
        parameters.append(componentNamed("parameters", name));
    }
    const QJsonObject success{{"description", route.work ? "The job was accepted." : "Success."},
                              {"content", contentOfType("application/json", route.schema)}};
    QJsonObject operation{
        {"operationId", route.name},
        {"summary", route.summary},
        {"tags", QJsonArray{route.work ? "Jobs" : "Direct answers"}},
        {"parameters", parameters},
        {"responses", QJsonObject{{"200", success}, {"default", componentNamed("responses", "Error")}}}};
    if (route.body != BodyKind::None) {
        operation.insert("requestBody", describedBody(route.body));
    }
    if (route.work) {
        operation.insert("callbacks", QJsonObject{{"ended", componentNamed("callbacks", "JobEnded")}});
    }
    return operation;
}

} // namespace

QJsonObject openApiDescription() {
    QJsonObject description = QJsonDocument::fromJson(io::openFile(":/service/openapi_parts.json")->readAll()).object();
    QJsonObject info = description["info"].toObject();
    info.insert("version", LINKWRIGHT_VERSION);
    description.insert("info", info);
    QJsonObject paths;
    for (const Route& route : routes()) {
        paths.insert(routePrefix + QString(route.name),
                     QJsonObject{{QString(route.method).toLower(), describedRoute(route)}});
    }
    description.insert("paths", paths);
    return description;
}

} // namespace lw::service
