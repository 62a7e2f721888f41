#include "core/io/output/output_set.h"

#include "core/base/tr.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/replacement.h"
#include "core/io/output/write_failure.h"

#include <QDir>
#include <QScopeGuard>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <map>

namespace lw::io {
namespace {

/// What the calls of OutputSet::write() that are under way on one thread have in common.
struct Drafting {
    /// The inputs of each call, the outermost first.
    QList<const QStringList*> inputs;
    /// The key is the folder in which the draft folder lies.
    std::map<QString, DraftFolder> draftFolders;
    QStringList drafts;
    QStringList reservedDrafts;
    /// A folder comes before those above it.
    QStringList madeFolders;
};

thread_local Drafting* drafting = nullptr;

/// Returns the absolute path with every link followed, whether or not the file exists yet.
QString resolvedPath(const QString& path) {
    QFileInfo file(path);
    for (int links = 0; links < 40 && file.isSymLink() && !file.exists(); ++links) {
        file.setFile(file.symLinkTarget());
    }
    std::error_code failure;
    const auto resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file.filesystemFilePath(), failure), failure);
    return failure ? file.absoluteFilePath() : QFileInfo(resolved).filePath();
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code ignored;
    return resolvedPath(first) == resolvedPath(second) ||
           std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(), QFileInfo(second).filesystemFilePath(),
                                       ignored);
}

bool isPipeOrDevice(const QString& path) {
    const QFileInfo file(path);
    return path == u"-" || (file.exists() && !file.isFile() && !file.isDir());
}

void refuseInput(const QString& path, const QStringList& inputs) {
    if (path == u"-" || !QFileInfo::exists(path)) {
        return;
    }
    const QString target = resolvedPath(path);
    const bool isText = target.endsWith(u".txt", Qt::CaseInsensitive);
    for (const QString& input : inputs) {
        if (!input.isEmpty() &&
            (isSameFile(path, input) || (isText && target.startsWith(resolvedPath(input) + u'/')))) {
            throw Error({path}, Tr::tr("is an input and would be overwritten. Choose another name."));
        }
    }
}

Error writtenTwice(const QString& path) {
    return {{path}, Tr::tr("would be written twice. Give each output its own file name.")};
}

/// Checks that the file may be written, and returns the path of its draft. A pipe or a device has none.
QString draftFor(const QString& path) {
    for (const QStringList* inputs : std::as_const(drafting->inputs)) {
        refuseInput(path, *inputs);
    }
    if (isPipeOrDevice(path)) {
        return {};
    }
    const QFileInfo target(resolvedPath(path));
    const bool isFolder = target.isDir() || target.fileName().isEmpty();
    if (isFolder || (target.exists() && !target.isWritable())) {
        throw unwritable(path, qt_error_string(isFolder ? EISDIR : EACCES));
    }
    try {
        drafting->draftFolders.try_emplace(target.path(), target.filePath());
    } catch (const Error& error) {
        throw Error({path}, error.cause());
    }
    QString draft = drafting->draftFolders.at(target.path()).filePath(target.fileName());
    if (QFileInfo::exists(draft)) {
        throw writtenTwice(path);
    }
    return draft;
}

/// Does the work as a part of the set that is under way. If it fails, none of its drafts stays in the set.
void joinDrafting(const QStringList& inputs, const std::function<void()>& work) {
    drafting->inputs << &inputs;
    const auto leave = qScopeGuard([] { drafting->inputs.removeLast(); });
    auto discard = qScopeGuard([earlier = drafting->drafts.size()] {
        while (drafting->drafts.size() > earlier) {
            QFile::remove(drafting->drafts.takeLast());
        }
    });
    work();
    discard.dismiss();
}

} // namespace

void OutputSet::expect(const QString& path) {
    if (path.isEmpty() || path == u"-") {
        return;
    }
    refuseInput(path, m_inputs);
    // Standard output and standard error may well be one terminal.
    const auto isTaken = [&](const QString& other) {
        return isPipeOrDevice(path) ? path == other : isSameFile(path, other);
    };
    if (std::ranges::any_of(m_expected, isTaken)) {
        throw writtenTwice(path);
    }
    m_expected << path;
}

void OutputSet::write(const std::function<void()>& work) const {
    if (drafting) {
        joinDrafting(m_inputs, work);
        return;
    }
    Drafting set;
    drafting = &set;
    const auto tidy = qScopeGuard([&] {
        drafting = nullptr;
        set.draftFolders.clear();
        for (const QString& folder : std::as_const(set.madeFolders)) {
            QDir().rmdir(folder);
        }
    });
    joinDrafting(m_inputs, work);
    replaceByDrafts(set.drafts);
}

void makeOutputFolder(const QString& folder) {
    QStringList missing;
    for (QFileInfo above(QDir::cleanPath(QDir(folder).absolutePath())); !above.exists() && !above.isRoot();
         above.setFile(above.path())) {
        missing << above.filePath();
    }
    drafting->madeFolders = missing + drafting->madeFolders;
    // If this fails, the first file that is written there says why.
    QDir().mkpath(QDir(folder).absolutePath());
}

void reserveOutput(const QString& path) {
    if (const QString draft = path.isEmpty() ? path : draftFor(path); !draft.isEmpty()) {
        if (drafting->reservedDrafts.contains(draft)) {
            throw writtenTwice(path);
        }
        drafting->reservedDrafts << draft;
    }
}

void placeOutput(const QString& path, const std::function<void(const QString&)>& save) {
    // A file in a draft folder is no output. The run that writes it means to read it again.
    const QString draft = drafting && withoutDraftFolders(path) == path ? draftFor(path) : QString();
    save(draft.isEmpty() ? path : draft);
    if (!draft.isEmpty()) {
        drafting->drafts << draft;
    }
}

} // namespace lw::io
