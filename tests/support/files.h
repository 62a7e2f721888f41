#pragma once

#include <QTemporaryDir>

#include <functional>

namespace lw::test {

/// A folder that goes with the test.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Writes a file and gives its path.
    QString write(const QString& name, const QByteArray& content) const;
    QStringList files() const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentOf(const QString& path);

/// A file of this repository.
QString sourcePath(const QString& relative);
/// A file of the reference material, which only conformance tests and benchmarks may use: under $LINKWRIGHT_SHARED, or
/// else in the folder "shared" beside the repository.
QString sharedPath(const QString& relative);

/// The message of the Error that the work throws, or an empty string if it throws none.
QString errorOf(const std::function<void()>& work);

} // namespace lw::test
