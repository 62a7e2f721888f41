#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"

namespace lw::requirements {
namespace {

using JsonSpans = std::vector<io::JsonSpan>;

/// Arrays within the array are pages of it.
void addRecords(io::JsonFile& file, const io::JsonSpan& array, JsonSpans& records) {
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

bool isUsualList(const io::JsonSpan& member) {
    static const QStringList usual{"requirements", "dependencies", "issues", "items", "records",
                                   "data",         "value",        "values", "bugs"};
    return isListOfRecords(member) && usual.contains(member.key);
}

bool hasOwnValues(const JsonSpans& members) {
    return std::ranges::any_of(members, [](const io::JsonSpan& member) {
        return !member.isArray() && !member.isObject() && isKnownColumn(member.key);
    });
}

/// Whether an object at the top wraps lists of records, as opposed to being a record with lists in it.
bool isEnvelope(const JsonSpans& members, bool isAlone) {
    return hasOwnValues(members) ? isAlone && std::ranges::any_of(members, isUsualList)
                                 : std::ranges::any_of(members, isListOfRecords);
}

/// Gathers what the pages of an answer say about the whole of it.
class Paging {
public:
    /// Whether an object in an array is a page, as `gh api --slurp` and `jq --slurp` save them.
    static bool isPage(const JsonSpans& members) {
        static const QStringList keys = totalKeys() + QStringList{"count", "startAt", "isLast", "nextPageToken"};
        return std::ranges::any_of(members, isUsualList) && !hasOwnValues(members) &&
               std::ranges::any_of(members, [](const io::JsonSpan& member) { return keys.contains(member.key); });
    }

    void startPage() { m_goesOn = false; }

    void take(const QString& key, const QString& value) {
        m_total = std::max(m_total, totalKeys().contains(key) ? value.toLongLong() : 0);
        m_gaveUp = m_gaveUp || (key == u"incomplete_results" && value == u"true");
        m_goesOn = m_goesOn || (key == u"isLast" && value == u"false") || (key == u"nextPageToken" && !value.isEmpty());
    }

    void report(qint64 count, QStringList& notes) const {
        if (m_total > count) {
            notes << Tr::tr("The export is incomplete: it holds %L1 of the %L2 records that it says there are. Export "
                            "all its pages.")
                         .arg(count)
                         .arg(m_total);
        } else if (m_goesOn) {
            notes << Tr::tr("The export is incomplete: its last page says that more follow. Export all its pages.");
        }
        if (m_gaveUp) {
            notes << Tr::tr("The export says that its results are incomplete, because the search ran out of time. "
                            "Export it again with a narrower search.");
        }
    }

private:
    static const QStringList& totalKeys() {
        static const QStringList keys{"total_count", "totalCount", "total", "total_matches"};
        return keys;
    }

    qint64 m_total = 0;
    bool m_gaveUp = false;
    bool m_goesOn = false;
};

/// Returns the message, if the value is what a tracker's server answers when a request fails.
std::optional<QString> serverErrorIn(io::JsonFile& file, const io::JsonSpan& span) {
    static const QStringList telling{"errorMessages", "message", "error_description", "error", "errors"};
    static const QStringList others{"documentation_url",
                                    "documentation",
                                    "status",
                                    "status-code",
                                    "code",
                                    "warningMessages",
                                    "innerException",
                                    "typeName",
                                    "typeKey",
                                    "errorCode",
                                    "eventId",
                                    "$id",
                                    "scope"};
    constexpr std::size_t longest = 8192;
    const auto has = [&](std::string_view key) { return span.bytes.find(key) != std::string_view::npos; };
    if (!span.isObject() || span.bytes.size() > longest || !(has("\"message\"") || has("\"error"))) {
        return std::nullopt;
    }
    const io::JsonValue object = file.parse(span);
    const auto fits = [](const io::JsonValue& part) { return telling.contains(part.key) || others.contains(part.key); };
    const auto key = std::ranges::find_if(telling, [&](const QString& name) { return !object[name].key.isEmpty(); });
    if (key == telling.end() || !std::ranges::all_of(object.children, fits)) {
        return std::nullopt;
    }
    const io::JsonValue* message = &object[*key];
    while (!message->children.empty()) {
        message = (*message)[u"message"].key.isEmpty() ? &message->children.front() : &(*message)[u"message"];
    }
    return message->text;
}

void refuseServerError(io::JsonFile& file, const io::JsonSpan& span) {
    if (const auto message = serverErrorIn(file, span)) {
        throw Error({file.path(), span.line},
                    Tr::tr("the export is incomplete, because the server answered with an error here (\"%1\"). Export "
                           "it again, or delete the error message to read the rest.")
                        .arg(io::excerpt(*message)));
    }
}

void addEnvelope(io::JsonFile& file, const JsonSpans& members, JsonLists& lists, Paging& paging) {
    paging.startPage();
    for (const io::JsonSpan& member : members) {
        if (isListOfRecords(member)) {
            addRecords(file, member, lists[member.key]);
        } else {
            paging.take(member.key, file.parse(member).text);
        }
    }
}

void addArray(io::JsonFile& file, const io::JsonSpan& array, JsonLists& lists, Paging& paging) {
    JsonSpans elements;
    addRecords(file, array, elements);
    // Where the first is like an error message too, the records merely have a column of that name.
    if (!elements.empty() && !serverErrorIn(file, elements.front())) {
        refuseServerError(file, elements.back());
    }
    if (elements.empty() || !Paging::isPage(file.partsOf(elements.front()))) {
        JsonSpans& records = lists[{}];
        records.insert(records.end(), std::move_iterator(elements.begin()), std::move_iterator(elements.end()));
        return;
    }
    for (const io::JsonSpan& page : elements) {
        refuseServerError(file, page);
        if (const JsonSpans members = file.partsOf(page); isEnvelope(members, false)) {
            addEnvelope(file, members, lists, paging);
        } else {
            lists[{}].push_back(page);
        }
    }
}

} // namespace

JsonLists listsIn(io::JsonFile& file, QStringList& notes) {
    JsonLists lists;
    Paging paging;
    const JsonSpans values = file.values();
    const bool areMessages = values.size() > 1 && std::ranges::all_of(values, [&](const io::JsonSpan& value) {
                                 return serverErrorIn(file, value).has_value();
                             });
    for (const io::JsonSpan& value : values) {
        if (value.isArray()) {
            addArray(file, value, lists, paging);
            continue;
        }
        if (!value.isObject()) {
            throw Error({file.path(), value.line}, Tr::tr("is not a JSON array or object."));
        }
        if (!areMessages) {
            refuseServerError(file, value);
        }
        if (const JsonSpans members = file.partsOf(value); isEnvelope(members, values.size() == 1)) {
            addEnvelope(file, members, lists, paging);
        } else {
            lists[{}].push_back(value);
        }
    }
    paging.report(std::ssize(longestListOf(lists)), notes);
    return lists;
}

const std::vector<io::JsonSpan>& longestListOf(const JsonLists& lists) {
    return std::ranges::max_element(lists, {}, [](const auto& list) { return list.second.size(); })->second;
}

QStringList notesOnShorterLists(const JsonLists& lists) {
    QStringList notes;
    const JsonSpans& longest = longestListOf(lists);
    for (const auto& [name, spans] : lists) {
        if (&spans != &longest && !spans.empty()) {
            notes << Tr::tr("Skipped the list \"%1\", because only the longest list in the file is read.").arg(name);
        }
    }
    return notes;
}

} // namespace lw::requirements
