#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"

namespace lw::requirements {
namespace {

/// Arrays within the array are pages of it.
void addRecords(io::JsonFile& file, const io::JsonSpan& array, std::vector<io::JsonSpan>& records) {
    for (const io::JsonSpan& element : file.partsOf(array)) {
        if (element.isArray()) {
            addRecords(file, element, records);
        } else if (element.isObject()) {
            records.push_back(element);
        } else {
            throw Error({file.path(), element.line}, Tr::tr("a record must be an object with named values, such as "
                                                            "{\"id\": \"R-1\", \"text\": \"…\"}."));
        }
    }
}

/// An array of objects, or an empty one.
bool isListOfRecords(const io::JsonSpan& span) {
    const std::size_t first = span.bytes.find_first_not_of(" \t\r\n", 1);
    return span.isArray() && (span.bytes[first] == '{' || span.bytes[first] == ']');
}

/// Whether an object at the top wraps lists of records, as opposed to being a record with lists in it.
bool isEnvelope(const std::vector<io::JsonSpan>& members, bool isAlone) {
    static const QStringList usualLists{"requirements", "dependencies", "issues", "items", "records", "data"};
    const bool hasOwnValues = std::ranges::any_of(members, [](const io::JsonSpan& member) {
        return !member.isArray() && !member.isObject() && isKnownColumn(member.key);
    });
    return std::ranges::any_of(members, [&](const io::JsonSpan& member) {
        return isListOfRecords(member) && (!hasOwnValues || (isAlone && usualLists.contains(member.key)));
    });
}

} // namespace

JsonLists listsIn(io::JsonFile& file) {
    JsonLists lists;
    const std::vector<io::JsonSpan> values = file.values();
    for (const io::JsonSpan& value : values) {
        if (value.isArray()) {
            addRecords(file, value, lists[{}]);
            continue;
        }
        if (!value.isObject()) {
            throw Error({file.path(), value.line}, Tr::tr("is not a JSON array or object."));
        }
        const std::vector<io::JsonSpan> members = file.partsOf(value);
        if (!isEnvelope(members, values.size() == 1)) {
            lists[{}].push_back(value);
            continue;
        }
        for (const io::JsonSpan& member : members) {
            if (isListOfRecords(member)) {
                addRecords(file, member, lists[member.key]);
            } else {
                file.parse(member);
            }
        }
    }
    return lists;
}

std::optional<Records> readJsonObjects(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    Records records{.formatName = "JSON", .table = io::Table(file.path())};
    const auto longest = std::ranges::max_element(lists, {}, [](const auto& list) { return list.second.size(); });
    for (const auto& [name, spans] : lists) {
        if (name != longest->first && !spans.empty()) {
            records.table.notes
                << Tr::tr("Skipped the list \"%1\", because only the longest list in the file is read.").arg(name);
        }
    }
    progress.begin(Tr::tr("Reading records"), qint64(longest->second.size()));
    for (const io::JsonSpan& span : longest->second) {
        io::Row row{.line = span.line};
        for (const io::JsonValue& member : file.parse(span).children) {
            // Trackers wrap a record's own values in "fields".
            const bool wraps = member.key == u"fields" && member.kind == io::JsonValue::Kind::Object;
            io::addFlattened(records.table, row, wraps ? QString() : member.key, member);
        }
        records.table.append(std::move(row));
        progress.advance();
    }
    return records;
}

} // namespace lw::requirements
