#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"

#include <QRegularExpression>

namespace lw::requirements {
namespace {

/// Where a column's values lie in an issue of the REST API, and in one from `gh issue list --json`.
struct GitHubColumn {
    const char* name;
    QStringView restKey;
    QStringView cliKey;
    /// Of an object, the member that names it.
    QStringView label;
};

constexpr std::array gitHubColumns{
    GitHubColumn{"number", u"number", u"number", {}},
    GitHubColumn{"title", u"title", u"title", {}},
    GitHubColumn{"body", u"body", u"body", {}},
    GitHubColumn{"created_at", u"created_at", u"createdAt", {}},
    GitHubColumn{"state", u"state", u"state", {}},
    GitHubColumn{"state_reason", u"state_reason", u"stateReason", {}},
    GitHubColumn{"labels", u"labels", u"labels", u"name"},
    GitHubColumn{"type", u"type", u"issueType", u"name"},
    GitHubColumn{"milestone", u"milestone", u"milestone", u"title"},
    GitHubColumn{"author", u"user", u"author", u"login"},
    GitHubColumn{"assignees", u"assignees", u"assignees", u"login"},
    GitHubColumn{"closed_at", u"closed_at", u"closedAt", {}},
    GitHubColumn{"url", u"html_url", u"url", {}},
};

/// An issue has a number and a title. Unless it also has what only GitHub's have, it must hold nothing else, lest the
/// values of some other tool's records be dropped.
bool isGitHubIssue(const io::JsonValue& record) {
    const auto has = [&](QStringView key) { return !record[key].key.isEmpty(); };
    const auto isColumn = [](const io::JsonValue& member) {
        return std::ranges::find(gitHubColumns, member.key, &GitHubColumn::cliKey) != gitHubColumns.end();
    };
    const bool isMarked = has(u"html_url") || has(u"pull_request") || record[u"url"].text.contains(u"github");
    return has(u"number") && has(u"title") && (isMarked || std::ranges::all_of(record.children, isColumn));
}

/// Old answers give every issue a "pull_request", with nulls in it.
bool isPullRequest(const io::JsonValue& issue) {
    static const QRegularExpression pullAddress(R"(/pull/\d+$)");
    const auto& marks = issue[u"pull_request"].children;
    return std::ranges::any_of(marks, [](const io::JsonValue& mark) { return !mark.text.isEmpty(); }) ||
           issue[u"html_url"].text.contains(pullAddress) || issue[u"url"].text.contains(pullAddress);
}

void addLabels(io::Row& row, int column, const io::JsonValue& value, QStringView label) {
    if (value.kind == io::JsonValue::Kind::Array) {
        for (const io::JsonValue& element : value.children) {
            addLabels(row, column, element, label);
        }
    } else {
        row.add(column, value.kind == io::JsonValue::Kind::Object ? value[label].text : value.text);
    }
}

} // namespace

std::optional<Records> readGitHubIssues(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    const std::vector<io::JsonSpan>& issues = longestListOf(lists);
    // A search answers with its issues under "items".
    if (issues.empty() || !(lists.contains("items") || lists.contains({})) ||
        !isGitHubIssue(file.parse(issues.front()))) {
        return std::nullopt;
    }
    Records records{.formatName = Tr::tr("GitHub issues"), .table = io::Table(file.path())};
    records.preset[Role::Text] = QStringList{"body"};
    io::Tally pullRequests;
    progress.begin(Tr::tr("Reading records"), std::ssize(issues));
    for (const io::JsonSpan& span : issues) {
        progress.advance();
        const io::JsonValue issue = file.parse(span);
        if (isPullRequest(issue)) {
            pullRequests.add(span.line);
            continue;
        }
        io::Row row{.line = span.line};
        for (const GitHubColumn& column : gitHubColumns) {
            const io::JsonValue& value = issue[issue[column.restKey].key.isEmpty() ? column.cliKey : column.restKey];
            addLabels(row, records.table.column(column.name), value, column.label);
        }
        records.table.append(std::move(row));
    }
    presetTellingId(records, {"number", "url"});
    records.table.notes << notesOnShorterLists(lists);
    pullRequests.report(Tr::plural("Skipped %Ln pull {request|requests}", pullRequests.count()), records.table.notes);
    return records;
}

} // namespace lw::requirements
