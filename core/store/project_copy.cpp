#include "core/store/project_copy.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>

namespace lw::store {

ProjectCopy::ProjectCopy(const QString& original) {
    if (original.isEmpty()) {
        migrate(Database(path()), 0);
        return;
    }
    if (!QFileInfo(original).isFile()) {
        throw Error({original}, Tr::tr("there is no such project file."));
    }
    const Database source(QFileInfo(original).canonicalFilePath());
    source.run("PRAGMA trusted_schema = OFF");
    const int format = formatOf(source);
    if (const QStorageInfo disk(m_folder.path());
        disk.bytesTotal() > 0 && disk.bytesAvailable() < QFileInfo(original).size()) {
        throw Error({original},
                    Tr::tr("cannot be copied, because %1 is full. Free some space there.").arg(QDir::tempPath()));
    }
    source.run("VACUUM INTO ?", {path()});
    const Database copy(path());
    copy.run("PRAGMA trusted_schema = OFF");
    migrate(copy, format);
    copy.transact([&] { storeInputs(copy, loadInputs(source)); });
}

} // namespace lw::store
