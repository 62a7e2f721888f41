#include "core/store/project_file.h"

#include "core/base/tr.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/lock_file.h"
#include "core/io/output/output_file.h"
#include "core/io/output/write_failure.h"
#include "core/store/inputs.h"
#include "core/store/schema.h"

#include <fcntl.h>
#include <unistd.h>

namespace lw::store {
namespace {

QString whoHolds(const QLockFile& lock, const QString& path) {
    if (const QString computer = io::foreignHolderOf(lock); !computer.isEmpty()) {
        return Tr::tr("The project is open on the computer %1. If you are sure that it is closed there, delete %2.")
            .arg(computer, QFileInfo(path).fileName() + ".lock");
    }
    QString program;
    lock.getLockInfo(nullptr, nullptr, &program);
    if (program == u"linkwright-service") {
        return Tr::tr("The project is being served by linkwright-cli serve.");
    }
    return program == u"linkwright-cli" ? Tr::tr("The project is being changed by linkwright-cli.")
                                        : Tr::tr("The project is open in another window.");
}

/// So that a new name outlasts a power cut.
void syncToDisk(const QString& path) {
    if (const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/// Has the function make the file in a folder beside its place.
void makeByDraft(const QString& path, IfItExists ifItExists, const std::function<void(const QString&)>& make) {
    const io::DraftFolder folder(path);
    QFile draft(folder.filePath("draft"));
    if (const Outcome made = attempt([&] { make(draft.fileName()); }); made.error) {
        throw Error({path}, made.error->cause());
    }
    // SQLite would play a crashed predecessor's journal back into the new file.
    const QString journal = path + "-journal";
    if (ifItExists == IfItExists::Replace && QFileInfo::exists(path)) {
        if (QFileInfo::exists(journal)) {
            // Reading plays it back now, so that the old file is whole for as long as it stays.
            attempt([&] { Database(path).run("PRAGMA user_version"); });
            QFile::remove(journal);
        }
        io::writeFile(path, [&](QIODevice& output) { io::copyFile(draft.fileName(), output); });
    } else {
        if (!QFileInfo::exists(path)) {
            QFile::remove(journal);
        }
        syncToDisk(draft.fileName());
        if (!draft.rename(path)) {
            throw QFileInfo::exists(path)
                ? Error({path}, Tr::tr("was created by another program in the meantime. Try again."))
                : io::unwritable(path, draft.errorString());
        }
    }
    syncToDisk(QFileInfo(path).absolutePath());
}

} // namespace

std::unique_ptr<QLockFile> lockForWriting(const QString& path) {
    if (const QFileInfo file(path); file.exists() && !file.isWritable()) {
        throw Error({path}, Tr::tr("The file is write-protected."));
    }
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    if (io::takeLock(*lock)) {
        return lock;
    }
    if (!QFileInfo(QFileInfo(path).absolutePath()).isWritable()) {
        throw Error({path}, Tr::tr("Its folder cannot be written to."));
    }
    throw Error({path},
                lock->error() == QLockFile::LockFailedError ? whoHolds(*lock, path) : Tr::tr("Its disk is full."));
}

void createProjectFile(const QString& path) {
    makeByDraft(path, IfItExists::Refuse, [](const QString& draft) { migrate(Database(draft), 0); });
}

void copyProjectFile(const Database& original, const QString& path, IfItExists ifItExists) {
    makeByDraft(path, ifItExists, [&](const QString& draft) {
        original.run("VACUUM INTO ?", {draft});
        const Database copy(draft);
        copy.transact([&] {
            // The inputs' relative paths start from the new folder, which is one above the draft's.
            storeInputs(copy, loadInputs(original));
            copy.run("UPDATE inputs SET relative_path = substr(relative_path, 4) WHERE relative_path LIKE '../%'");
        });
    });
}

} // namespace lw::store
