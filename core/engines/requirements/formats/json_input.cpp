#include "core/base/tr.h"
#include "core/engines/requirements/formats/atlassian_document.h"
#include "core/engines/requirements/formats/readers.h"

namespace lw::requirements {

Records recordsOfObjects(const QString& formatName, io::JsonFile& file, const std::vector<io::JsonSpan>& objects,
                         const Progress& progress, const JsonPreparation& prepare) {
    Records records{.formatName = formatName, .table = io::Table(file.path()), .links = io::Table(file.path())};
    progress.begin(Tr::tr("Reading records"), std::ssize(objects));
    for (const io::JsonSpan& span : objects) {
        io::JsonValue record = file.parse(span);
        if (prepare) {
            prepare(record);
        }
        const io::TextEffects effects = flattenAtlassianDocuments(record);
        io::Row row{.line = span.line};
        for (const io::JsonValue& member : record.children) {
            // Trackers wrap a record's own values in "fields".
            const bool wraps = member.key == u"fields" && member.kind == io::JsonValue::Kind::Object;
            io::addFlattened(records.table, row, wraps ? QString() : member.key, member);
        }
        records.append(std::move(row), effects);
        progress.advance();
    }
    return records;
}

std::optional<Records> readJsonObjects(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    Records records = recordsOfObjects("JSON", file, longestListOf(lists), progress);
    records.table.notes << notesOnShorterLists(lists);
    recogniseGitLab(records);
    recogniseAzureDevOps(records);
    return records;
}

} // namespace lw::requirements
