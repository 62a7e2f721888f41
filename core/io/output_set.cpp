#include "core/io/output_set.h"

#include "core/base/tr.h"
#include "core/io/write_failure.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <vector>

namespace lw::io {
namespace {

using WaitingFiles = std::vector<std::unique_ptr<QSaveFile>>;

thread_local WaitingFiles* waitingFiles = nullptr;

void commitFile(QSaveFile& file) {
    if (!file.commit()) {
        throw unwritable(file.fileName(), file.errorString());
    }
}

} // namespace

void writeTogether(const std::function<void()>& write) {
    if (waitingFiles) {
        write();
        return;
    }
    WaitingFiles files;
    waitingFiles = &files;
    const auto end = qScopeGuard([] { waitingFiles = nullptr; });
    write();
    for (const auto& file : files) {
        commitFile(*file);
    }
}

void putInPlace(std::unique_ptr<QSaveFile> file) {
    // A network drive may tell only now that it is full, and commit() would not listen.
    if (fdatasync(file->handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO)) {
        const QString cause = qt_error_string();
        throw unwritable(file->fileName(), cause);
    }
    if (!waitingFiles) {
        commitFile(*file);
        return;
    }
    for (const auto& other : *waitingFiles) {
        if (isSameFile(other->fileName(), file->fileName())) {
            throw Error({file->fileName()}, Tr::tr("would be written twice. Give each output its own name."));
        }
    }
    waitingFiles->push_back(std::move(file));
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code ignored;
    const auto resolved = [&](const QString& path) {
        const QFileInfo file(path);
        const QString target = file.isSymLink() && !file.exists() ? file.symLinkTarget() : path;
        return std::filesystem::weakly_canonical(
            std::filesystem::absolute(QFile::encodeName(target).toStdString(), ignored), ignored);
    };
    const std::filesystem::path one = resolved(first);
    const std::filesystem::path other = resolved(second);
    return !one.empty() && (one == other || std::filesystem::equivalent(one, other, ignored));
}

} // namespace lw::io
