#include "core/io/output_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lw::io {
namespace {

Error unwritable(const QString& path, const QIODevice& device) {
    return {{path}, Tr::tr("cannot be written: %1").arg(device.errorString())};
}

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (path == "-") {
        QFile output;
        if (!output.open(stdout, QIODevice::WriteOnly)) {
            throw unwritable(path, output);
        }
        write(output);
        if (output.error() != QFile::NoError || !output.flush()) {
            throw unwritable(path, output);
        }
        return;
    }
    QSaveFile output(path);
    if (!output.open(QIODevice::WriteOnly)) {
        throw unwritable(path, output);
    }
    write(output);
    if (!output.flush() || !output.commit()) {
        throw unwritable(path, output);
    }
}

void refuseToOverwrite(const QString& output, const QStringList& inputs) {
    const QString target = QFileInfo(output).canonicalFilePath();
    for (const QString& input : inputs) {
        if (!target.isEmpty() && target == QFileInfo(input).canonicalFilePath()) {
            throw Error({output}, Tr::tr("is an input and would be overwritten. Choose another name."));
        }
    }
}

} // namespace lw::io
