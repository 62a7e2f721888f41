#include "core/base/tr.h"
#include "core/engines/requirements/formats/openreq_components.h"
#include "core/engines/requirements/formats/readers.h"
#include "core/io/tables/dates.h"

#include <span>

namespace lw::requirements {
namespace {

std::span<const io::JsonSpan> listNamed(const JsonLists& lists, const char* name) {
    const auto list = lists.find(name);
    return list == lists.end() ? std::span<const io::JsonSpan>() : list->second;
}

/// The format counts milliseconds, and writes 0 for no time. Ten digits are left to be read as seconds, since no
/// requirement dates from early 1970.
QString timeText(const QString& stamp) {
    bool isNumber = false;
    const qint64 time = stamp.toLongLong(&isNumber);
    if (!isNumber || stamp.size() == 10 || stamp.size() > 13) {
        return stamp;
    }
    return time == 0 ? QString() : io::isoDate(time);
}

/// A part's text may itself be a JSON string or list of strings.
QStringList valuesOfPart(const QString& text) {
    if (text == u"[]") {
        return {};
    }
    if (text.startsWith(uR"([")") && text.endsWith(uR"("])")) {
        return openReqComponents(text);
    }
    const bool isQuoted = text.startsWith(u'"') && text.endsWith(u'"') && text.count(u'"') == 2;
    return {isQuoted ? text.sliced(1, text.size() - 2) : text};
}

void addParts(io::Table& table, io::Row& row, const io::JsonValue& parts) {
    bool hasComponents = false;
    for (const io::JsonValue& part : parts.children) {
        const QString& name = part[u"name"].text;
        const bool isComponents = name == u"Components";
        if (name.isEmpty() || (isComponents && std::exchange(hasComponents, true))) {
            continue;
        }
        for (const QString& value :
             isComponents ? openReqComponents(part[u"text"].text) : valuesOfPart(part[u"text"].text)) {
            row.add(table.column(name), value);
        }
    }
}

io::Row requirementRow(io::Table& table, const io::JsonValue& requirement, qint64 line) {
    io::Row row{.line = line};
    for (const io::JsonValue& member : requirement.children) {
        if (member.key == u"created_at") {
            row.add(table.column(member.key), timeText(member.text));
        } else if (member.key != u"requirementParts" && member.key != u"comments" && member.key != u"modified_at") {
            io::addFlattened(table, row, member.key, member);
        }
    }
    addParts(table, row, requirement[u"requirementParts"]);
    return row;
}

QHash<QString, QStringList> projectsByRequirement(io::JsonFile& file, const JsonLists& lists) {
    QHash<QString, QStringList> projects;
    for (const io::JsonSpan& span : listNamed(lists, "projects")) {
        const io::JsonValue project = file.parse(span);
        for (const io::JsonValue& id : project[u"specifiedRequirements"].children) {
            projects[id.text] << project[u"id"].text;
        }
    }
    return projects;
}

void readRequirements(io::JsonFile& file, const JsonLists& lists, io::Table& table, const Progress& progress) {
    const auto projects = projectsByRequirement(file, lists);
    io::Tally withoutId;
    io::Tally deleted;
    for (const io::JsonSpan& span : listNamed(lists, "requirements")) {
        progress.advance();
        const io::JsonValue requirement = file.parse(span);
        if (requirement[u"id"].text.trimmed().isEmpty()) {
            withoutId.add(span.line);
        } else if (bareWord(requirement[u"status"].text) == u"deleted") {
            deleted.add(span.line);
        } else {
            io::Row row = requirementRow(table, requirement, span.line);
            for (const QString& project : projects.value(requirement[u"id"].text)) {
                row.add(table.column("project"), project);
            }
            table.append(std::move(row));
        }
    }
    withoutId.report(Tr::plural("Skipped %Ln {requirement|requirements} without an id", withoutId.count()),
                     table.notes);
    deleted.report(Tr::plural("Skipped %Ln {requirement|requirements} marked as deleted", deleted.count()),
                   table.notes);
}

void readDependencies(io::JsonFile& file, const JsonLists& lists, io::Table& links, const Progress& progress) {
    static const QStringList keys{"fromid", "toid",       "dependency_type",   "status", "dependency_score", "note",
                                  "author", "text_score", "needs_another_look"};
    for (const io::JsonSpan& span : listNamed(lists, "dependencies")) {
        progress.advance();
        const io::JsonValue dependency = file.parse(span);
        io::Row row{.line = span.line};
        for (const QString& key : keys) {
            row.add(links.column(key), dependency[key].text);
        }
        const QString& created = dependency[u"created_at"].text;
        const QString& modified = dependency[u"modified_at"].text;
        row.add(links.column("decided_at"),
                timeText(modified.toLongLong() > created.toLongLong() ? modified : created));
        links.append(std::move(row));
    }
}

/// Other tools call their lists "requirements" too; OpenReq's have an "id", and its dependencies a "fromid".
bool isOpenReq(io::JsonFile& file, const JsonLists& lists) {
    const auto requirements = listNamed(lists, "requirements");
    const auto dependencies = listNamed(lists, "dependencies");
    if (requirements.empty()) {
        return dependencies.empty() ? lists.size() == 1 && lists.contains("dependencies")
                                    : !file.parse(dependencies.front())[u"fromid"].key.isEmpty();
    }
    return std::ranges::any_of(requirements,
                               [&](const io::JsonSpan& span) { return !file.parse(span)[u"id"].key.isEmpty(); });
}

} // namespace

std::optional<Records> readOpenReq(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    if (!isOpenReq(file, lists)) {
        return std::nullopt;
    }
    Records records{.formatName = "OpenReq JSON", .table = io::Table(file.path()), .links = io::Table(file.path())};
    progress.begin(Tr::tr("Reading records"),
                   std::ssize(listNamed(lists, "requirements")) + std::ssize(listNamed(lists, "dependencies")));
    readRequirements(file, lists, records.table, progress);
    readDependencies(file, lists, records.links, progress);

    const std::map<Role, QString> ownColumns{
        {Role::Id, "id"}, {Role::Name, "name"}, {Role::Text, "text"}, {Role::Component, "Components"}};
    for (const auto& [role, name] : ownColumns) {
        if (records.table.find(name) != io::noColumn) {
            records.preset[role] = QStringList{name};
        }
    }
    // The compatible methods must compare the very text that OpenReq does.
    records.syntax = markup::Syntax::Plain;
    records.componentsAreSplit = records.preset.contains(Role::Component);
    return records;
}

} // namespace lw::requirements
