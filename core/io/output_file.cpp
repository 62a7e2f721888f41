#include "core/io/output_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/whole_writes.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lw::io {
namespace {

Error unwritable(const QString& path, QFileDevice& device) {
    return {{path}, Tr::tr("cannot be written: %1").arg(causeOfFailure(device))};
}

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    // A pipe or a device is written to, where a file would be replaced.
    if (const QFileInfo target(path); path == "-" || (target.exists() && !target.isFile())) {
        WrittenFile output(path);
        if (!(path == "-" ? output.open(stdout, QIODevice::WriteOnly) : output.open(QIODevice::WriteOnly))) {
            throw unwritable(path, output);
        }
        write(output);
        if (output.error() != QFile::NoError || !output.flush()) {
            throw unwritable(path, output);
        }
        return;
    }
    WithWholeWrites<QSaveFile> output(path);
    if (!output.open(QIODevice::WriteOnly)) {
        throw unwritable(path, output);
    }
    write(output);
    if (output.error() != QFile::NoError || !output.flush() || !output.commit()) {
        throw unwritable(path, output);
    }
}

void copyFile(const QString& path, QIODevice& output) {
    QFile input(path);
    const bool opened = input.open(QIODevice::ReadOnly);
    while (opened && !input.atEnd() && input.error() == QFile::NoError) {
        output.write(input.read(limits::mebibyte));
    }
    if (input.error() != QFile::NoError) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(input.errorString()));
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
