#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"
#include "core/engines/requirements/formats/reqif_content.h"
#include "core/engines/requirements/formats/reqif_identifier.h"
#include "core/engines/requirements/formats/reqif_outline.h"
#include "core/io/input/input_file.h"
#include "core/io/zip/zip.h"

#include <QRegularExpression>

namespace lw::requirements {
namespace {

/// For each type of object, the characters in each of its prose attributes.
using ProseSizes = std::map<QString, std::map<QString, qint64>>;

/// Its own values, and its type's defaults for the attributes that it leaves out.
std::vector<ReqIfContent::Value> valuesWithDefaults(const ReqIfContent& content, const ReqIfContent::Element& object) {
    std::vector<ReqIfContent::Value> values = object.values;
    for (const ReqIfContent::Value& byDefault : content.defaults.value(object.type)) {
        if (std::ranges::count(object.values, byDefault.definition, &ReqIfContent::Value::definition) == 0) {
            values.push_back(byDefault);
        }
    }
    return values;
}

io::Row objectRow(const ReqIfContent& content, const ReqIfContent::Element& object, io::Table& table,
                  ProseSizes& sizes) {
    io::Row row{.line = object.line};
    const auto add = [&](const QString& column, const QString& text) {
        if (!text.trimmed().isEmpty()) {
            row.add(table.column(column), text);
        }
    };
    add(ownFields::identifier, idOfIdentifier(object.identifier));
    add("LONG-NAME", object.longName);
    add("DESC", object.description);
    for (const ReqIfContent::Value& value : valuesWithDefaults(content, object)) {
        const QString column = content.nameOf(value.definition, object);
        add(column, value.text);
        if (value.effects.struck) {
            // The column exists even if all its text is struck.
            table.column(column);
        }
        for (const QString& choice : value.enumerated) {
            add(column, content.nameOf(choice, object));
        }
        if (value.isProse) {
            sizes[object.type][column] += value.text.size();
        }
    }
    add(ownFields::objectType, content.nameOf(object.type, object));
    for (const QString& specification : content.specifications.value(object.identifier)) {
        add(ownFields::specification, specification);
    }
    return row;
}

QStringList namesFor(Role role, const QStringList& columns) {
    return mapped(columnsNamedFor(role, columns), [&](int column) { return columns[column]; });
}

/// Where a type has no attribute of a usual name, its text is in one that ends in "text", or else in its longest.
QStringList unusualTextColumns(const ProseSizes& sizes) {
    static const QRegularExpression endsWithText("te?xt$", QRegularExpression::CaseInsensitiveOption);
    QStringList columns;
    for (const auto& [type, attributes] : sizes) {
        std::pair<bool, qint64> bestRank{false, 0};
        QString best;
        bool needsOne = true;
        for (const auto& [name, size] : attributes) {
            needsOne = needsOne && name != u"ReqIF.ChapterName" && columnsNamedFor(Role::Text, {name}).empty();
            const std::pair rank{name.contains(endsWithText), size};
            if (rank > bestRank && !name.startsWith(u"ReqIF.") && !isKnownColumn(name)) {
                bestRank = rank;
                best = name;
            }
        }
        if (needsOne && !best.isEmpty()) {
            columns << best;
        }
    }
    return columns;
}

/// Holds an object's row until all are read, since only then is it known which columns have names and texts.
struct PendingObject {
    const ReqIfContent::Element* element = nullptr;
    io::Row row;
    io::TextEffects effects;
};

ReqIfOutline outlineOfObjects(const ReqIfContent& content, const std::deque<PendingObject>& objects, Records& records) {
    const io::Table& table = records.table;
    const auto columnsOf = [&](Role role) {
        return mapped(records.preset[role], [&](const QString& name) { return table.find(name); });
    };
    const auto firstIn = [](const io::Row& row, const QList<int>& columns) {
        const auto filled = std::ranges::find_if(columns, [&](int column) { return !row.first(column).isEmpty(); });
        return filled == columns.end() ? QString() : row.first(*filled);
    };
    const QList<int> names = columnsOf(Role::Name);
    const QList<int> texts = columnsOf(Role::Text);
    const int type = table.find(ownFields::objectType);
    const QList<int> chapterNames{table.find("ReqIF.ChapterName"), table.find("Object Heading")};
    QHash<QString, ReqIfOutline::Object> described;
    for (const auto& [element, row, effects] : objects) {
        const QString text = firstIn(row, texts);
        described.insert(element->identifier, {.type = row.first(type),
                                               .name = firstIn(row, names),
                                               .text = text,
                                               .hasChapterName = !firstIn(row, chapterNames).isEmpty(),
                                               .hasText = !text.isEmpty() || effects.struck});
    }
    return {content.outline, described};
}

void appendWithOutline(const ReqIfContent& content, std::deque<PendingObject> objects, Records& records) {
    const ReqIfOutline outline = outlineOfObjects(content, objects, records);
    io::Table& table = records.table;
    const bool hasOwnSections = table.find(ownFields::section) != io::noColumn;
    for (auto& [element, row, effects] : objects) {
        if (const QString section = outline.sections.value(element->identifier);
            !section.isEmpty() && !hasOwnSections) {
            row.add(table.column(ownFields::section), section);
        }
        if (outline.headings.contains(element->identifier) || outline.prose.contains(element->identifier)) {
            row.add(table.column(ownFields::heading), ownFields::yes);
        }
        records.places.insert(std::ssize(table.rows()),
                              outline.places.value(element->identifier, outline.places.size()));
        records.append(std::move(row), effects);
    }
}

QStringList definedAttributes(const ReqIfContent& content) {
    QStringList names;
    QSet<QString> types;
    for (const ReqIfContent::Element& object : content.objects) {
        if (!types.contains(object.type)) {
            types.insert(object.type);
            names << mapped(content.attributes.value(object.type),
                            [&](const QString& attribute) { return content.nameOf(attribute, object); });
        }
    }
    names.removeDuplicates();
    return names;
}

Records recordsOfReqIf(const ReqIfContent& content, const QString& path, const Progress& progress) {
    Records records{
        .formatName = "ReqIF", .table = io::Table(path), .links = io::Table(path), .syntax = markup::Syntax::Plain};
    io::Table& table = records.table;
    ProseSizes sizes;
    io::Tally deleted;
    std::deque<PendingObject> objects;
    progress.begin(Tr::tr("Reading records"), qint64(content.objects.size()));
    for (const ReqIfContent::Element& object : content.objects) {
        io::Row row = objectRow(content, object, table, sizes);
        if (const QString& flag = row.first(table.find("ReqIF.ForeignDeleted")); flag == u"true" || flag == u"1") {
            deleted.add(row.line);
            records.deleted.insert(idOfIdentifier(object.identifier));
        } else {
            io::TextEffects effects;
            for (const ReqIfContent::Value& value : object.values) {
                effects.add(value.effects);
            }
            objects.push_back({&object, std::move(row), effects});
        }
        progress.advance();
    }
    deleted.report(Tr::plural("Skipped %Ln {requirement|requirements} marked as deleted", deleted.count()),
                   table.notes);
    for (const ReqIfContent::Element& relation : content.relations) {
        // A relation that names no type must not pass for a similarity, which would merge clusters.
        const QString type = relation.type.isEmpty() ? "relates" : content.nameOf(relation.type, relation);
        records.addLink(relation.line, idOfIdentifier(relation.source), idOfIdentifier(relation.target), type,
                        relation.description);
    }
    records.preset[Role::Id] = QStringList{"IDENTIFIER"};
    records.preset[Role::Name] = namesFor(Role::Name, table.columns()) << "LONG-NAME";
    records.preset[Role::Text] = namesFor(Role::Text, table.columns()) << unusualTextColumns(sizes) << "DESC";
    records.listsAllLinks = true;
    records.declaredColumns = definedAttributes(content);
    appendWithOutline(content, std::move(objects), records);
    return records;
}

} // namespace

Records readReqIf(const QString& path, const QVariantMap& /*options*/, const Progress& progress) {
    const auto file = io::openFile(path);
    progress.begin(Tr::tr("Reading"), file->size());
    io::XmlReader xml(*file, path, progress);
    ReqIfContent content;
    content.read(xml);
    return recordsOfReqIf(content, path, progress);
}

Records readReqIfArchive(const QString& path, const QVariantMap& /*options*/, const Progress& progress) {
    io::ZipArchive zip(path);
    ReqIfContent content;
    for (const QString& member : zip.members()) {
        if (isReqIfMember(member)) {
            zip.read(member, [&](QIODevice& bytes) {
                progress.begin(Tr::tr("Reading"), bytes.bytesAvailable());
                io::XmlReader xml(bytes, path + u'/' + member, progress);
                content.read(xml);
            });
        }
    }
    if (content.names.empty()) {
        throw Error({path}, Tr::tr("contains no .reqif file. Export it again."));
    }
    return recordsOfReqIf(content, path, progress);
}

} // namespace lw::requirements
