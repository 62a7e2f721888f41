#include "core/engines/requirements/formats/readers.h"
#include "core/engines/requirements/link_type.h"

#include <QRegularExpression>

namespace lw::requirements {

void recogniseDoorstop(Records& records) {
    static const QRegularExpression separators(R"([\s,;]+)");
    const int uid = records.table.find("uid");
    const int links = records.table.find("links");
    if (uid == io::noColumn || links == io::noColumn) {
        return;
    }
    records.formatName.prepend("Doorstop ");
    records.preset[Role::Id] = QStringList{"uid"};
    for (const io::Row& row : records.table.rows()) {
        // An item lists its parents, each perhaps with a fingerprint after a colon.
        for (const QString& parent : row.first(links).split(separators, Qt::SkipEmptyParts)) {
            records.addLink(row.line, row.first(uid), parent.section(u':', 0, 0), LinkType::refines().name());
        }
    }
}

} // namespace lw::requirements
