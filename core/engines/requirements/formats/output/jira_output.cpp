#include "core/base/tr.h"
#include "core/engines/requirements/formats/jira_columns.h"
#include "core/engines/requirements/formats/output/tracker_output.h"
#include "core/io/tables/formula_guard.h"
#include "core/io/writers/table_writer.h"

namespace lw::requirements {
namespace {

QString projectKeyOf(const Item& item) {
    return jiraKeyOf(item).section(u'-', 0, 0);
}

/// The key stands in for a name that is unknown, or that the importer would not read as it is.
QString projectNameOf(const Item& item) {
    const QString name = item.valuesOf("Project name").value(0);
    const bool isPlain = !name.isEmpty() && !io::needsFormulaGuard(name) && !name.contains(u'\\');
    return isPlain ? name : projectKeyOf(item);
}

} // namespace

QString asVisibleLine(QString text) {
    std::ranges::replace_if(
        text,
        [](QChar sign) { return sign.category() == QChar::Other_Control || sign.category() == QChar::Other_Format; },
        QChar(u' '));
    return text.simplified();
}

QString sentenceOn(const ItemSet& items, const Duplicate& duplicate) {
    // Jira's importer takes a backslash before a straight quote as an escape, and would lose the end of the cell.
    return asVisibleLine(Tr::tr("%1 “%2” duplicates %3 “%4”.")
                             .arg(items.label(duplicate.item), items[duplicate.item].title(),
                                  items.label(duplicate.kept), items[duplicate.kept].title()))
        .replace(u'"', u'”');
}

QString jiraKeyOf(const Item& item) {
    const QStringList values =
        QStringList{item.key.id} + item.valuesOf("Issue key") + item.valuesOf("Work item key") + item.valuesOf("key");
    const auto key = std::ranges::find_if(values, isIssueKey);
    return key == values.end() ? QString() : *key;
}

void writeJiraLinks(const QString& path, const ItemSet& items, std::span<const Duplicate> duplicates,
                    const Progress& progress) {
    // The importer skips the rows of a project that appears under a second name.
    QHash<QString, QString> projectNames;
    for (const Duplicate& duplicate : duplicates) {
        if (const QString project = projectKeyOf(items[duplicate.item]); !projectNames.contains(project)) {
            projectNames.insert(project, projectNameOf(items[duplicate.item]));
        }
    }
    const auto cell = [&](qsizetype row, int column) {
        const Duplicate& duplicate = duplicates[std::size_t(row)];
        switch (column) {
        case 0:
            return jiraKeyOf(items[duplicate.item]);
        case 2:
            return jiraKeyOf(items[duplicate.kept]);
        case 3:
            return projectKeyOf(items[duplicate.item]);
        case 4:
            return projectNames.value(projectKeyOf(items[duplicate.item]));
        case 5:
            return sentenceOn(items, duplicate);
        default:
            // The importer needs a column for the summary, and any value in it would overwrite the issue's own.
            return QString();
        }
    };
    // The importer asks for a header without punctuation.
    io::writeTable(path,
                   {.columns = {"Issue Key", "Summary", "Outward issue link Duplicate", "Project Key", "Project Name",
                                "For reading only"},
                    .rowCount = std::ssize(duplicates),
                    .cell = cell},
                   progress);
}

} // namespace lw::requirements
