#include "core/spark/json_lines.h"

#include "core/base/tr.h"
#include "core/io/tables/table.h"

#include <QJsonDocument>

namespace lw::spark {
namespace {

Error misfit(const Location& location, QStringView key) {
    return {location, Tr::tr("\"%1\" is missing or has the wrong type. See the manual's page on Spark for the format.")
                          .arg(io::excerpt(key.toString()))};
}

} // namespace

std::optional<JsonLine> JsonLine::parse(const QByteArray& line, const Location& location) {
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (document.isObject()) {
        return JsonLine(document.object(), location);
    }
    if (line.trimmed().isEmpty()) {
        return std::nullopt;
    }
    throw Error(location, Tr::tr("this line is not a JSON object in UTF-8. Give the Spark job a file written by the "
                                 "item-records or graph-records command."));
}

bool JsonLine::has(QStringView key) const {
    const QJsonValue value = m_object.value(key);
    return !value.isUndefined() && !value.isNull();
}

QJsonValue JsonLine::checked(QStringView key, QJsonValue::Type type) const {
    QJsonValue value = m_object.value(key);
    if (value.type() != type && has(key)) {
        throw misfit(m_location, key);
    }
    return value;
}

QString JsonLine::text(QStringView key) const {
    return checked(key, QJsonValue::String).toString();
}

QStringList JsonLine::texts(QStringView key) const {
    QStringList all;
    for (const QJsonArray array = checked(key, QJsonValue::Array).toArray(); const auto& each : array) {
        if (!each.isString()) {
            throw misfit(m_location, key);
        }
        all << each.toString();
    }
    return all;
}

JsonLine JsonLine::member(QStringView key) const {
    return {checked(key, QJsonValue::Object).toObject(), m_location};
}

std::vector<JsonLine> JsonLine::members(QStringView key) const {
    std::vector<JsonLine> all;
    for (const QJsonArray array = checked(key, QJsonValue::Array).toArray(); const auto& each : array) {
        if (!each.isObject()) {
            throw misfit(m_location, key);
        }
        all.emplace_back(each.toObject(), m_location);
    }
    return all;
}

QString JsonLine::name(QStringView key) const {
    QString found = text(key);
    if (found.isEmpty()) {
        throw misfit(m_location, key);
    }
    return found;
}

double JsonLine::number(QStringView key) const {
    const QJsonValue value = m_object.value(key);
    if (!value.isDouble()) {
        throw misfit(m_location, key);
    }
    return value.toDouble();
}

qint64 JsonLine::wholeNumber(QStringView key) const {
    const QJsonValue value = m_object.value(key);
    // Above any count or time, and safe to add up.
    constexpr double largest = 1e15;
    // Anything but a whole number gives the default.
    if (value.toInteger(0) != value.toInteger(1) || std::abs(value.toDouble()) > largest) {
        throw misfit(m_location, key);
    }
    return value.toInteger();
}

void JsonLine::allowOnly(const QStringList& keys) const {
    for (const QString& key : m_object.keys()) {
        if (!keys.contains(key)) {
            throw Error(m_location, Tr::tr("\"%1\" is not a field of this job's records. The fields are: %2.")
                                        .arg(io::excerpt(key), keys.join(", ")));
        }
    }
}

void writeLine(QIODevice& output, const QJsonObject& object) {
    output.write(QJsonDocument(object).toJson(QJsonDocument::Compact).append('\n'));
}

} // namespace lw::spark
