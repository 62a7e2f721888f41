#include "core/engines/requirements/formats/readers.h"

#include <QRegularExpression>
#include <QSet>

namespace lw::requirements {
namespace {

QString typeOfRelation(const QString& relation) {
    static const QHash<QString, QString> builtIn{
        {"Duplicate", "duplicates"}, {"Hierarchy", "refines"}, {"Dependency", "requires"}};
    return builtIn.value(relation, relation);
}

/// A relation's reverse end names the parent, the predecessor or the original of the row's work item.
void addRelations(Records& records, int id) {
    static const QRegularExpression workItem(R"((?i)/workItems/(\d+)\z)");
    const int relation = records.table.find("relations.rel");
    const int address = records.table.find("relations.url");
    QSet<QStringList> seen;
    for (const io::Row& row : records.table.rows()) {
        const QStringList relations = row.all(relation);
        const QStringList addresses = row.all(address);
        const QString own = valueOf(row.first(id));
        for (qsizetype at = 0; relations.size() == addresses.size() && at < relations.size(); ++at) {
            const QString other = workItem.match(addresses[at]).captured(1);
            const QString name = relations[at].section(u'.', -1);
            if (other.isEmpty() || !relations[at].contains(u'.') || relations[at].contains(u".Remote.")) {
                continue;
            }
            const bool fromOwn = name.contains(u'-') ? name.endsWith(u"-Reverse", Qt::CaseInsensitive) : own < other;
            const QStringList link{fromOwn ? own : other, fromOwn ? other : own,
                                   typeOfRelation(name.section(u'-', 0, 0))};
            if (!seen.contains(link)) {
                seen.insert(link);
                records.addLink(row.line, link[0], link[1], link[2]);
            }
        }
    }
}

} // namespace

void recogniseAzureDevOps(Records& records) {
    const io::Table& table = records.table;
    const auto has = [&](const char* name) { return table.find(name) != io::noColumn; };
    if (!has("Work Item Type") && !has("System.Title") && !(has("Title 1") && has("Title 2"))) {
        return;
    }
    records.formatName.prepend("Azure DevOps ");
    // A tree has each title in the column of its depth, and a bug has steps in place of a description.
    for (const Role role : {Role::Name, Role::Text}) {
        for (const int column : columnsNamedFor(role, table.columns())) {
            records.preset[role] << table.columns()[column];
        }
    }
    if (const std::vector<int> ids = columnsNamedFor(Role::Id, table.columns()); !ids.empty()) {
        addRelations(records, ids.front());
    }
}

} // namespace lw::requirements
