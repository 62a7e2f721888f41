#include "tests/support/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QFile>

namespace lw::test {

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw Error({file.fileName()}, file.errorString());
    }
    return file.fileName();
}

QStringList Scratch::files() const {
    return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name);
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, file.errorString());
    }
    return file.readAll();
}

QString sourcePath(const QString& relative) {
    return QDir(LINKWRIGHT_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative) {
    return QDir(qEnvironmentVariable("LINKWRIGHT_SHARED", sourcePath("../shared"))).filePath(relative);
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace lw::test
