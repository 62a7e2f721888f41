#include "core/io/output/replacement.h"

#include "core/io/output/output_file.h"
#include "core/io/output/write_failure.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cstdio>
#include <map>

namespace lw::io {
namespace {

bool isThere(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

/// Where QFile::rename() fails it copies, and a kill would leave half a file.
bool moveFile(const QString& from, const QString& to) {
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

/// Tells a file that was moved into place from one that somebody has put there since.
QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

/// One draft folder's share of a replacement.
struct Share {
    QDir folder;
    /// By the names of the drafts.
    QJsonObject stamps;
    /// The folders of all shares, relative to this one.
    QJsonArray folders;

    /// Has no stamps if there is no plan, or one that reaches into other folders.
    static Share readFrom(const QString& folder) {
        const QString resolved = QFileInfo(folder).canonicalFilePath();
        Share share{.folder = QDir(resolved.isEmpty() ? folder : resolved)};
        if (QFile file(share.planPath()); file.open(QIODevice::ReadOnly)) {
            const QJsonObject plan = QJsonDocument::fromJson(file.readAll()).object();
            if (const QJsonObject stamps = plan.value("stamps").toObject(); !stamps.keys().join(u' ').contains(u'/')) {
                share.stamps = stamps;
                share.folders = plan.value("folders").toArray();
            }
        }
        return share;
    }

    QString planPath() const { return folder.filePath(".plan"); }
    QString oldFolder() const { return folder.filePath(".replaced"); }
    QString draft(const QString& name) const { return folder.path() + u'/' + name; }
    QString old(const QString& name) const { return oldFolder() + u'/' + name; }
    QString target(const QString& name) const { return QFileInfo(folder.path()).path() + u'/' + name; }

    void writePlan() const {
        const QByteArray plan = QJsonDocument(QJsonObject{{"stamps", stamps}, {"folders", folders}}).toJson();
        const Outcome written =
            attempt([&] { writeFileAtOnce(planPath(), [&](QIODevice& file) { file.write(plan); }); });
        if (written.error) {
            throw Error({target(stamps.keys().front())}, written.error->cause());
        }
    }

    bool isInPlace() const {
        return std::ranges::none_of(stamps.keys(), [&](const QString& name) { return isThere(draft(name)); });
    }

    void adoptPermissions() const {
        for (const QString& name : stamps.keys()) {
            if (QFileInfo::exists(target(name))) {
                QFile::setPermissions(draft(name), QFile::permissions(target(name)));
            }
        }
    }

    void setOldAside() const {
        for (const QString& name : stamps.keys()) {
            if (QFileInfo::exists(target(name))) {
                QDir().mkdir(oldFolder());
                require(moveFile(target(name), old(name)), name);
            }
        }
    }

    void putNewInPlace() const {
        for (const QString& name : stamps.keys()) {
            require(moveFile(draft(name), target(name)), name);
        }
    }

    void takeNewBack() const {
        for (const QString& name : stamps.keys()) {
            if (!isThere(draft(name)) && stamps.value(name) == stampOf(target(name))) {
                moveFile(target(name), draft(name));
            }
        }
    }

    void putOldBack() const {
        for (const QString& name : stamps.keys()) {
            if (isThere(old(name)) && !isThere(target(name))) {
                moveFile(old(name), target(name));
            }
        }
    }

    void require(bool isMoved, const QString& name) const {
        if (!isMoved) {
            const QString cause = qt_error_string();
            throw unwritable(target(name), cause);
        }
    }
};

/// May itself be killed at any point and begun again.
void undo(const std::vector<Share>& shares) {
    std::ranges::for_each(shares, &Share::takeNewBack);
    std::ranges::for_each(shares, &Share::putOldBack);
    for (const Share& share : shares) {
        QFile::remove(share.planPath());
    }
}

std::vector<Share> sharesOf(const QStringList& drafts) {
    std::map<QString, QJsonObject> stampsByFolder;
    for (const QString& draft : drafts) {
        const QFileInfo file(draft);
        stampsByFolder[file.dir().canonicalPath()].insert(file.fileName(), stampOf(draft));
    }
    std::vector<Share> shares;
    shares.reserve(stampsByFolder.size());
    for (const auto& [folder, stamps] : stampsByFolder) {
        Share& share = shares.emplace_back(Share{.folder = QDir(folder), .stamps = stamps});
        for (const auto& other : stampsByFolder) {
            share.folders << share.folder.relativeFilePath(other.first);
        }
    }
    return shares;
}

} // namespace

void replaceByDrafts(const QStringList& drafts) {
    const std::vector<Share> shares = sharesOf(drafts);
    std::ranges::for_each(shares, &Share::adoptPermissions);
    if (drafts.size() == 1) {
        shares.front().putNewInPlace();
        return;
    }
    try {
        std::ranges::for_each(shares, &Share::writePlan);
        std::ranges::for_each(shares, &Share::setOldAside);
        std::ranges::for_each(shares, &Share::putNewInPlace);
    } catch (...) {
        undo(shares);
        throw;
    }
}

bool settleReplacement(const QString& draftFolder) {
    const Share own = Share::readFrom(draftFolder);
    std::vector<Share> shares;
    for (const auto& folder : own.folders) {
        if (Share share = Share::readFrom(own.folder.filePath(folder.toString())); !share.stamps.isEmpty()) {
            shares.push_back(std::move(share));
        }
    }
    if (!shares.empty() && std::ranges::all_of(shares, &Share::isInPlace)) {
        // The plan must outlast them, or they would pass for the only copies.
        return QDir(own.oldFolder()).removeRecursively();
    }
    undo(shares);
    return !isThere(own.oldFolder()) || QDir().rmdir(own.oldFolder()) ||
           moveFile(own.oldFolder(), own.target("linkwright-replaced-" + own.folder.dirName().right(6)));
}

} // namespace lw::io
