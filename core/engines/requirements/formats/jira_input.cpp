#include "core/base/tr.h"
#include "core/engines/requirements/formats/jira_columns.h"
#include "core/engines/requirements/formats/mapping.h"
#include "core/engines/requirements/formats/readers.h"

#include <QSet>

namespace lw::requirements {
namespace {

void addJiraLinks(Records& records, const QHash<int, JiraColumns::Link>& linkColumns, int key, int number) {
    // A link column may name an issue by its number, where the items go by their keys.
    QHash<QString, QString> keys;
    for (const io::Row& row : records.table.rows()) {
        keys.insert(valueOf(row.first(number)), valueOf(row.first(key)));
    }
    // A link between two exported issues is in the rows of both.
    QSet<QStringList> seen;
    for (const io::Row& row : records.table.rows()) {
        const QString own = valueOf(row.first(key));
        for (const io::Cell& cell : row.cells) {
            const auto column = linkColumns.constFind(cell.column);
            if (column == linkColumns.cend()) {
                continue;
            }
            const QString other = keys.value(valueOf(cell.text), valueOf(cell.text));
            const QStringList link{column->outward ? own : other, column->outward ? other : own, column->type};
            if (!seen.contains(link)) {
                seen.insert(link);
                records.addLink(row.line, link[0], link[1], column->type);
            }
        }
    }
}

/// Gives the summary and the date of creation their roles, where their names are not known.
void presetByShape(Records& records, const JiraColumns& columns, int key) {
    const QStringList& names = records.table.columns();
    const bool knowsLanguage = !columnsNamedFor(Role::Name, names).empty();
    if (const int summary = columns.summaryBeside(key);
        !knowsLanguage && summary != io::noColumn && !isKnownColumn(names[summary])) {
        records.preset[Role::Name] = QStringList{names[summary]};
        records.table.notes << Tr::tr("The names were taken from the column \"%1\".").arg(names[summary]);
    }
    // In a known language, a lone date under another name is that of the last change.
    if (const std::vector<int> times = columns.times();
        columnsNamedFor(Role::Created, names).empty() && times.size() > (knowsLanguage ? 1U : 0U)) {
        records.preset[Role::Created] = QStringList{names[times.front()]};
        records.table.notes << Tr::tr("The dates were taken from the column \"%1\".").arg(names[times.front()]);
    }
}

/// The addresses of Jira's own resources and pictures say nothing about an issue.
void dropAddresses(io::JsonValue& value) {
    std::erase_if(value.children, [](const io::JsonValue& member) {
        return member.key == u"self" || member.key == u"iconUrl" || member.key == u"avatarUrls";
    });
    std::ranges::for_each(value.children, dropAddresses);
}

/// Spells an issue's links as Jira's CSV does.
void prepareJiraIssue(io::JsonValue& issue) {
    std::vector<io::JsonValue> links;
    for (const io::JsonValue& link : issue[u"fields"][u"issuelinks"].children) {
        const bool outward = !link[u"outwardIssue"].children.empty();
        const io::JsonValue& other = link[outward ? QStringView(u"outwardIssue") : QStringView(u"inwardIssue")];
        const QString& type = link[u"type"][u"name"].text;
        links.push_back({.key = QStringLiteral("%1 issue link (%2)")
                                    .arg(QString(outward ? "Outward" : "Inward"), type.isEmpty() ? "relates" : type),
                         .text = other[u"key"].text.isEmpty() ? other[u"id"].text : other[u"key"].text});
    }
    for (io::JsonValue& member : issue.children) {
        std::erase_if(member.children, [](const io::JsonValue& field) { return field.key == u"issuelinks"; });
    }
    std::erase_if(issue.children, [](const io::JsonValue& member) { return member.key == u"expand"; });
    dropAddresses(issue);
    std::ranges::move(links, std::back_inserter(issue.children));
}

} // namespace

void recogniseJira(Records& records) {
    const io::Table& table = records.table;
    const JiraColumns columns(table);
    const auto linkColumns = columns.links();
    const std::vector<int> idColumns = columnsNamedFor(Role::Id, table.columns());
    const bool isEnglish = table.find("Issue key") != io::noColumn || table.find("Issue id") != io::noColumn;
    int key = isEnglish ? io::noColumn : columns.key();
    const int number = key == io::noColumn ? table.find("Issue id") : key + 1;
    // A column that is named like an id wins over keys that merely stand next to numbers.
    if (key != io::noColumn && (idColumns.empty() || idColumns.front() == key || idColumns.front() == number)) {
        records.preset[Role::Id] = QStringList{table.columns()[key]};
        presetByShape(records, columns, key);
    } else if (!linkColumns.isEmpty() || (isEnglish && table.find("Summary") != io::noColumn)) {
        key = Mapping(table, Holds::Items, {})[Role::Id];
    } else {
        return;
    }
    if (key != io::noColumn) {
        records.formatName.prepend("Jira ");
        records.syntax = markup::Syntax::Wiki;
        addJiraLinks(records, linkColumns, key, number);
    }
}

std::optional<Records> readJiraIssues(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    const std::vector<io::JsonSpan>& issues = longestListOf(lists);
    const io::JsonValue first = issues.empty() ? io::JsonValue() : file.parse(issues.front());
    if (!isIssueKey(first[u"key"].text) || first[u"fields"].kind != io::JsonValue::Kind::Object) {
        return std::nullopt;
    }
    // Version 2 of the API gives wiki markup, and version 3 gives documents, which are read as plain text at once.
    bool hasWiki = false;
    Records records = recordsOfObjects("Jira JSON", file, issues, progress, [&](io::JsonValue& issue) {
        hasWiki = hasWiki || !issue[u"fields"][u"description"].text.isEmpty();
        prepareJiraIssue(issue);
    });
    records.syntax = hasWiki ? markup::Syntax::Wiki : markup::Syntax::Plain;
    const io::Table& table = records.table;
    records.table.notes << notesOnShorterLists(lists);
    records.preset[Role::Id] = QStringList{"key"};
    records.preset[Role::Text] = QStringList{"description"};
    records.preset[Role::Component] = QStringList{"components.name", "components"};
    addJiraLinks(records, JiraColumns(table).links(), table.find("key"), table.find("id"));
    return records;
}

} // namespace lw::requirements
