#pragma once

#include "core/base/progress.h"
#include "core/io/tables/table.h"

#include <QVariantMap>

#include <memory>
#include <string_view>

namespace lw::io {

/// A parsed value, with its members in the file's order.
struct JsonValue {
    enum class Kind : quint8 { Scalar, Array, Object };

    Kind kind = Kind::Scalar;
    /// Its name in the object that holds it.
    QString key;
    /// A string, number or boolean as text. Empty for null.
    QString text;
    std::vector<JsonValue> children;

    /// The member of this name, or an empty value.
    const JsonValue& operator[](QStringView name) const;
};

/// A value that has been found in a JsonFile, and not parsed yet.
struct JsonSpan {
    QString key;
    std::string_view bytes;
    qint64 line = 0;

    bool isArray() const { return bytes.starts_with('['); }
    bool isObject() const { return bytes.starts_with('{'); }
};

/// A file of JSON values. Its outer arrays and objects are only split, and simdjson parses one record at a time: it
/// needs several times its input in memory, and knows no lines. Every function throws Error at invalid JSON.
class JsonFile {
public:
    /// The one option is "encoding".
    JsonFile(const QString& path, const QVariantMap& options, const Progress& progress);
    ~JsonFile();
    Q_DISABLE_COPY_MOVE(JsonFile)

    const QString& path() const { return m_path; }
    /// The values at the top: several in JSON Lines, and where pages were written one after another.
    std::vector<JsonSpan> values() const;
    /// The elements of an array, or the members of an object.
    std::vector<JsonSpan> partsOf(const JsonSpan& container);
    JsonValue parse(const JsonSpan& span);

private:
    struct Parser;

    QString m_path;
    QByteArray m_text;
    std::unique_ptr<Parser> m_parser;
};

/// Adds a value to the row under the name: an array as several cells, an object's members as "name.member".
void addFlattened(Table& table, Row& row, const QString& name, const JsonValue& value);

} // namespace lw::io
