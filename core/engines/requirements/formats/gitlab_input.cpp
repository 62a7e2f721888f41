#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"

#include <QSet>

namespace lw::requirements {

void presetTellingId(Records& records, const QStringList& columns) {
    const QString best = std::ranges::max(columns, {}, [&](const QString& name) {
        const int column = records.table.find(name);
        QSet<QString> values;
        for (const io::Row& row : records.table.rows()) {
            values.insert(row.first(column));
        }
        values.remove({});
        return values.size();
    });
    records.preset[Role::Id] = QStringList{best};
    if (best != columns.front()) {
        records.table.notes << Tr::tr("The ids were taken from the column \"%1\", because \"%2\" does not tell the "
                                      "issues apart.")
                                   .arg(best, columns.front());
    }
}

void recogniseGitLab(Records& records) {
    // The "id" counts the issues of the whole server, while people know an issue by its "iid".
    if (records.table.find("iid") != io::noColumn && records.table.find("title") != io::noColumn) {
        records.formatName.prepend("GitLab ");
        presetTellingId(records, {"iid", "references.full", "id"});
    }
}

} // namespace lw::requirements
