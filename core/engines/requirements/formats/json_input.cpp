#include "core/base/tr.h"
#include "core/engines/requirements/formats/atlassian_document.h"
#include "core/engines/requirements/formats/readers.h"

namespace lw::requirements {

io::Table tableOfObjects(io::JsonFile& file, const std::vector<io::JsonSpan>& objects, const Progress& progress,
                         const JsonPreparation& prepare) {
    io::Table table(file.path());
    io::Tally struck;
    io::Tally raised;
    progress.begin(Tr::tr("Reading records"), std::ssize(objects));
    for (const io::JsonSpan& span : objects) {
        io::JsonValue record = file.parse(span);
        if (prepare) {
            prepare(record);
        }
        const DocumentMarks marks = flattenAtlassianDocuments(record);
        if (marks.hasStruckText) {
            struck.add(span.line);
        }
        if (marks.hasSuperscript) {
            raised.add(span.line);
        }
        io::Row row{.line = span.line};
        for (const io::JsonValue& member : record.children) {
            // Trackers wrap a record's own values in "fields".
            const bool wraps = member.key == u"fields" && member.kind == io::JsonValue::Kind::Object;
            io::addFlattened(table, row, wraps ? QString() : member.key, member);
        }
        table.append(std::move(row));
        progress.advance();
    }
    struck.report(Tr::plural("Dropped struck-out text from %Ln {item|items}", struck.count()), table.notes);
    raised.report(Tr::plural("Wrote superscripts with ^ in %Ln {item|items}", raised.count()), table.notes);
    return table;
}

std::optional<Records> readJsonObjects(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    Records records{.formatName = "JSON",
                    .table = tableOfObjects(file, longestListOf(lists), progress),
                    .links = io::Table(file.path())};
    records.table.notes << notesOnShorterLists(lists);
    recogniseGitLab(records);
    recogniseAzureDevOps(records);
    return records;
}

} // namespace lw::requirements
