#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"
#include "core/engines/requirements/link_type.h"

#include <QRegularExpression>

namespace lw::requirements {

namespace {

/// Adds a link from each item to each parent that it lists in this column, perhaps with a fingerprint after a colon.
void addParents(Records& records, const char* tool, int parents) {
    static const QRegularExpression separators(R"([\s,;]+)");
    const int uid = records.table.find("uid");
    records.formatName.prepend(QLatin1String(tool) + u' ');
    records.preset[Role::Id] = QStringList{records.table.columns()[uid]};
    for (const io::Row& row : records.table.rows()) {
        for (const QString& parent : row.first(parents).split(separators, Qt::SkipEmptyParts)) {
            records.addLink(row.line, row.first(uid), parent.section(u':', 0, 0), LinkType::refines().name());
        }
    }
}

} // namespace

void recogniseDoorstop(Records& records) {
    if (records.table.find("uid") != io::noColumn && records.table.find("links") != io::noColumn) {
        addParents(records, "Doorstop", records.table.find("links"));
    }
}

void recogniseStrictDoc(Records& records) {
    for (const char* name : {"parent", "parents", "relations:parent"}) {
        if (records.table.find("uid") != io::noColumn && records.table.find("statement") != io::noColumn &&
            records.table.find(name) != io::noColumn) {
            addParents(records, "StrictDoc", records.table.find(name));
            records.table.notes << Tr::tr("StrictDoc's Excel export names only the first parent of a requirement. Its "
                                          "ReqIF export has them all.");
            return;
        }
    }
}

} // namespace lw::requirements
