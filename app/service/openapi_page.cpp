#include "app/service/openapi.h"
#include "app/service/routes.h"
#include "core/io/input/input_file.h"

#include <QJsonArray>

namespace lw::service {
namespace {

QString escaped(const QJsonValue& value) {
    return value.toVariant().toString().toHtmlEscaped();
}

QString referredName(const QJsonValue& reference) {
    return reference["$ref"].toString().section(u'/', -1);
}

QString typeHtml(const QJsonValue& schema) {
    if (const QString name = referredName(schema); !name.isEmpty()) {
        return QStringLiteral(R"(<a href="#schema-%1">%1</a>)").arg(name);
    }
    if (schema["type"].toString() == u"array") {
        return "array of " + typeHtml(schema["items"]);
    }
    const QStringList choices = schema["enum"].toVariant().toStringList();
    return choices.isEmpty() ? escaped(schema["type"]) : "<code>" + choices.join("</code>, <code>") + "</code>";
}

QString fieldRow(const QString& name, bool isRequired, const QJsonValue& schema, const QJsonValue& description) {
    return QStringLiteral("<tr><td><code>%1</code>%2<td>%3<td>%4")
        .arg(name, isRequired ? R"( <span class="required">required</span>)" : "", typeHtml(schema),
             escaped(description));
}

QString fieldTable(const QString& heading, const QString& rows) {
    return rows.isEmpty() ? rows : QStringLiteral("<table><tr><th>%1<th>Type<th>Meaning%2</table>").arg(heading, rows);
}

QString contentHtml(const QString& label, const QJsonValue& holder) {
    const QJsonObject content = holder["content"].toObject();
    if (content.isEmpty()) {
        return {};
    }
    return QStringLiteral("<p><b>%1</b> %2 as <code>%3</code></p>")
        .arg(label, typeHtml(content.begin().value().toObject().value("schema")), content.begin().key());
}

QString routeHtml(const Route& route, const QJsonObject& description) {
    const QString path = routePrefix + QString(route.name);
    const QJsonValue operation = description["paths"][path][QString(route.method).toLower()];
    QString rows;
    for (const QJsonValue reference : operation["parameters"].toArray()) {
        const QJsonValue parameter = description["components"]["parameters"][referredName(reference)];
        rows += fieldRow(escaped(parameter["name"]), parameter["required"].toBool(), parameter["schema"],
                         parameter["description"]);
    }
    return QStringLiteral(
               R"(<section id="%1"><h3><span class="method">%2</span> %1</h3><p>%3</p><p><code>%4</code></p>)"
               "%5%6%7</section>\n")
        .arg(route.name, route.method, escaped(operation["summary"]), path, fieldTable("Parameter", rows),
             contentHtml("Body:", operation["requestBody"]), contentHtml("Answer:", operation["responses"]["200"]));
}

QString schemaHtml(const QString& name, const QJsonValue& schema) {
    QString rows;
    const QJsonObject properties = schema["properties"].toObject();
    for (const QString& key : properties.keys()) {
        rows +=
            fieldRow(key, schema["required"].toArray().contains(key), properties[key], properties[key]["description"]);
    }
    return QStringLiteral("<section id=\"schema-%1\"><h3>%1</h3><p>%2</p>%3</section>\n")
        .arg(name, escaped(schema["description"]), fieldTable("Member", rows));
}

} // namespace

QByteArray openApiPage(const QJsonObject& description) {
    QString contents;
    QString sections;
    for (const QJsonValue tag : description["tags"].toArray()) {
        contents += "<b>" + escaped(tag["name"]) + "</b>";
        sections += QStringLiteral("<h2>%1</h2><p>%2</p>\n").arg(escaped(tag["name"]), escaped(tag["description"]));
        for (const Route& route : routes()) {
            const QJsonValue path = description["paths"][routePrefix + QString(route.name)];
            if (path[QString(route.method).toLower()]["tags"].toArray().contains(tag["name"])) {
                contents += QStringLiteral(R"(<a href="#%1">%1</a>)").arg(route.name);
                sections += routeHtml(route, description);
            }
        }
    }
    const QJsonObject schemas = description["components"]["schemas"].toObject();
    contents += "<b>Schemas</b>";
    sections += "<h2>Schemas</h2>\n";
    for (const QString& name : schemas.keys()) {
        contents += QStringLiteral(R"(<a href="#schema-%1">%1</a>)").arg(name);
        sections += schemaHtml(name, schemas[name]);
    }
    const QJsonValue info = description["info"];
    return QString::fromUtf8(io::openFile(":/service/openapi_page.html")->readAll())
        .replace("{{title}}", escaped(info["title"]))
        .replace("{{version}}", escaped(info["version"]))
        .replace("{{description}}", escaped(info["description"]))
        .replace("{{contents}}", contents)
        .replace("{{sections}}", sections)
        .toUtf8();
}

} // namespace lw::service
