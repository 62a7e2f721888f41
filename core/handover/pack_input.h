#pragma once

#include "core/io/zip/zip.h"

namespace lw::handover {

/// Whether the file is a zip that holds a project. It is quick, and never throws.
bool isPack(const QString& path);

/// The path, or if that is taken the path with a number.
QString unusedFolder(const QString& path);

/// A pack that is being read. It may also be a zip of the folder that a pack was unpacked into.
class PackArchive {
public:
    /// Throws Error if it is no pack, has too many files, or has one whose path leads out of its folder.
    explicit PackArchive(const QString& path);

    /// The project file's name.
    const QString& project() const { return m_project; }
    /// The files that belong to the project, itself included, by their paths from its folder.
    const QStringList& files() const { return m_files; }

    /// Writes those of the files whose paths start with one of the prefixes into a new folder, which appears whole or
    /// not at all. Only plain files are made. Throws Error, also past limits::releaseBytes or the disk's free space.
    void unpack(const QString& folder, const QStringList& prefixes, const Progress& progress) const;
    /// Unpacks everything, and gives the project's path.
    QString unpack(const QString& folder, const Progress& progress) const;

private:
    QString m_path;
    /// Empty, or the folder that holds it all, with its slash.
    QString m_root;
    QString m_project;
    QStringList m_files;
};

} // namespace lw::handover
