#include "core/blocks/item_records.h"

#include "core/base/tr.h"
#include "core/io/output_file.h"

namespace lw::blocks {
namespace {

QJsonObject recordOf(const requirements::Item& item) {
    QJsonObject record{{"source", item.key.source}, {"id", item.key.id}, {"name", item.name}, {"text", item.text}};
    if (item.createdAt) {
        record["created_ms"] = *item.createdAt;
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
    static const QStringList keys{"source", "id", "name", "text", "created_ms", "components", "fields"};
    record.allowOnly(keys);
    requirements::Item item{.key = {.source = record.text(u"source"), .id = record.name(u"id")},
                            .name = record.text(u"name"),
                            .text = record.text(u"text"),
                            .components = record.texts(u"components")};
    if (record.has(u"created_ms")) {
        item.createdAt = record.wholeNumber(u"created_ms");
    }
    const JsonLine fields = record.member(u"fields");
    for (const QString& name : fields.object().keys()) {
        for (const QString& value : fields.texts(name)) {
            item.fields.append({.name = name, .value = value});
        }
    }
    return item;
}

} // namespace lw::blocks
