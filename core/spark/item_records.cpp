#include "core/spark/item_records.h"

#include "core/base/tr.h"
#include "core/engines/requirements/ranking/scope.h"
#include "core/io/output/output_file.h"
#include "core/io/tables/dates.h"

#include <QCryptographicHash>

namespace lw::spark {
namespace {

QJsonObject recordOf(const requirements::Item& item) {
    QJsonObject record{{"source", item.key.source}, {"id", item.key.id}, {"name", item.name}, {"text", item.text}};
    if (item.createdAt) {
        record["created_at"] = io::isoDate(*item.createdAt);
    }
    if (!item.components.isEmpty()) {
        record["components"] = QJsonArray::fromStringList(item.components);
    }
    QJsonObject fields;
    for (const requirements::Field& field : item.fields) {
        fields[field.name] = fields.value(field.name).toArray() + field.value;
    }
    if (!fields.isEmpty()) {
        record["fields"] = fields;
    }
    return record;
}

} // namespace

void writeItemRecords(const QString& path, std::span<const requirements::Item> items, const Progress& progress) {
    progress.begin(Tr::tr("Writing"), qint64(items.size()));
    io::writeFile(path, [&](QIODevice& output) {
        for (const requirements::Item& item : items) {
            writeLine(output, recordOf(item));
            progress.advance();
        }
    });
}

requirements::Item itemOf(const JsonLine& record) {
    static const QStringList keys{"source", "id", "name", "text", "created_at", "components", "fields"};
    record.allowOnly(keys);
    requirements::Item item{.key = {.source = record.text(u"source"), .id = record.name(u"id")},
                            .name = record.text(u"name"),
                            .text = record.text(u"text"),
                            .components = record.texts(u"components")};
    if (record.has(u"created_at")) {
        // A time without a zone would depend on the machine that reads it.
        const QDateTime created = QDateTime::fromString(record.text(u"created_at"), Qt::ISODateWithMs);
        if (!created.isValid() || created.timeSpec() == Qt::LocalTime) {
            throw Error(record.location(),
                        Tr::tr("\"created_at\" must be a time with its zone, such as 2024-01-31T09:30:00Z."));
        }
        item.createdAt = created.toMSecsSinceEpoch();
    }
    const JsonLine fields = record.member(u"fields");
    for (const QString& name : fields.object().keys()) {
        for (const QString& value : fields.texts(name)) {
            item.fields.append({.name = name, .value = value});
        }
    }
    return item;
}

bool isPicked(const requirements::Item& item, const QVariantMap& settings, const QString& key) {
    const QString condition = settings.value(key).toString();
    return condition.isEmpty() || requirements::meets(item, condition);
}

QString fingerprintOf(const requirements::Item& item, const QVariantMap& settings) {
    constexpr qsizetype bytesKept = 8;
    const QString created = item.createdAt ? QString::number(*item.createdAt) : QString();
    const QString place =
        QString::number(2 * int(isPicked(item, settings, keys::from)) + int(isPicked(item, settings, keys::to)));
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const QString& part : QStringList{item.name, item.text, created, place} + item.components) {
        hash.addData(QByteArray::number(part.size()).append(':').append(part.toUtf8()));
    }
    return QString::fromLatin1(hash.result().first(bytesKept).toHex());
}

} // namespace lw::spark
