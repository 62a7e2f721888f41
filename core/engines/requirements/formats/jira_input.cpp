#include "core/engines/requirements/formats/readers.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::requirements {
namespace {

struct JiraLinkColumn {
    QString type;
    /// The row's issue does what the type says: it duplicates, blocks or clones the one in the cell.
    bool outward = false;
};

QHash<int, JiraLinkColumn> jiraLinkColumns(const QStringList& columns) {
    static const QRegularExpression linkColumn(R"(^(in|out)ward issue link \((.+)\)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    QHash<int, JiraLinkColumn> linkColumns;
    for (int column = 0; column < columns.size(); ++column) {
        if (const auto match = linkColumn.match(columns[column]); match.hasMatch()) {
            linkColumns.insert(column, {.type = match.captured(2), .outward = match.captured(1).toLower() == u"out"});
        }
    }
    return linkColumns;
}

} // namespace

void recogniseJira(Records& records) {
    const io::Table& table = records.table;
    const int number = table.find("Issue id");
    const auto linkColumns = jiraLinkColumns(table.columns());
    const bool namesIssues = table.find("Issue key") != io::noColumn || number != io::noColumn;
    const std::vector<int> idColumns = columnsNamedFor(Role::Id, table.columns());
    const bool isJira = !linkColumns.isEmpty() || (namesIssues && table.find("Summary") != io::noColumn);
    if (!isJira || idColumns.empty()) {
        return;
    }
    records.formatName.prepend("Jira ");
    records.syntax = markup::Syntax::Wiki;

    // A link column may name an issue by its number, where the items go by their keys.
    QHash<QString, QString> keys;
    for (const io::Row& row : table.rows()) {
        keys.insert(valueOf(row.first(number)), valueOf(row.first(idColumns.front())));
    }
    // A link between two exported issues is in the rows of both.
    QSet<QStringList> seen;
    for (const io::Row& row : table.rows()) {
        for (const io::Cell& cell : row.cells) {
            const auto column = linkColumns.constFind(cell.column);
            if (column == linkColumns.cend()) {
                continue;
            }
            const QString own = valueOf(row.first(idColumns.front()));
            const QString other = keys.value(valueOf(cell.text), valueOf(cell.text));
            const QStringList link{column->outward ? own : other, column->outward ? other : own, column->type};
            if (!seen.contains(link)) {
                seen.insert(link);
                records.addLink(row.line, link[0], link[1], column->type);
            }
        }
    }
}

} // namespace lw::requirements
