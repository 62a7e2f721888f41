#include "core/io/output_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/output_set.h"
#include "core/io/slow_disk.h"
#include "core/io/steady_file.h"
#include "core/io/whole_writes.h"
#include "core/io/write_failure.h"

#include <QFileInfo>
#include <QSaveFile>

namespace lw::io {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    // A pipe or a device is written to, where a file would be replaced.
    if (const QFileInfo target(path); path == "-" || (target.exists() && !target.isFile())) {
        WrittenFile output(path);
        if (!(path == "-" ? output.open(stdout, QIODevice::WriteOnly) : output.open(QIODevice::WriteOnly))) {
            throw unwritable(path, causeOfFailure(output));
        }
        write(output);
        if (output.error() != QFile::NoError || !output.flush()) {
            throw unwritable(path, causeOfFailure(output));
        }
        return;
    }
    auto output = std::make_unique<WithWholeWrites<QSaveFile>>(path);
    if (!output->open(QIODevice::WriteOnly)) {
        throw unwritable(path, output->errorString());
    }
    try {
        write(*output);
    } catch (...) {
        LateClosing discarded;
        discarded.hold(*output);
        output.reset();
        throw;
    }
    if (output->error() != QFile::NoError || !output->flush()) {
        throw unwritable(path, causeOfFailure(*output));
    }
    putInPlace(std::move(output));
}

void copyFile(const QString& path, QIODevice& output) {
    SteadyFile input(path);
    const bool opened = input.open(QIODevice::ReadOnly);
    while (opened && !input.atEnd() && input.error() == QFile::NoError) {
        output.write(input.read(limits::mebibyte));
    }
    if (input.error() != QFile::NoError) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(input.errorString()));
    }
}

void refuseToOverwrite(const QString& output, const QStringList& inputs) {
    const bool exists = QFileInfo::exists(output);
    for (const QString& input : inputs) {
        if (exists && isSameFile(output, input)) {
            throw Error({output}, Tr::tr("is an input and would be overwritten. Choose another name."));
        }
    }
}

} // namespace lw::io
