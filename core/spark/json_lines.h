#pragma once

#include "core/base/error.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>

/// Work that is split into blocks of records, so that Spark can spread it over a cluster, and the way back from there.
/// Records, the worker's messages and the candidates are all JSON Lines; docs/spark.md describes them.
namespace lw::spark {

/// An object and the line that it is on. Asking for a member of another type throws Error; null counts as absent.
class JsonLine {
public:
    JsonLine(QJsonObject object, Location location) : m_object(std::move(object)), m_location(std::move(location)) {}
    /// Nothing if the line is blank. Throws Error if it is not an object.
    static std::optional<JsonLine> parse(const QByteArray& line, const Location& location);

    const QJsonObject& object() const { return m_object; }
    const Location& location() const { return m_location; }
    bool has(QStringView key) const;

    /// These are empty if the member is absent.
    QString text(QStringView key) const;
    QStringList texts(QStringView key) const;
    JsonLine member(QStringView key) const;
    std::vector<JsonLine> members(QStringView key) const;
    /// These must be there.
    QString name(QStringView key) const;
    double number(QStringView key) const;
    qint64 wholeNumber(QStringView key) const;

    /// Throws Error at a member that is not one of these.
    void allowOnly(const QStringList& keys) const;

private:
    QJsonValue checked(QStringView key, QJsonValue::Type type) const;

    QJsonObject m_object;
    Location m_location;
};

void writeLine(QIODevice& output, const QJsonObject& object);

} // namespace lw::spark
