#pragma once

#include <QTemporaryDir>

#include <optional>

namespace lw::io {

/// A hidden folder for files in the making, which goes with this object. If its program is killed, the next draft
/// folder that is made in the same place removes it.
class DraftFolder {
public:
    /// Among the system's temporary files. Throws Error.
    DraftFolder();
    /// Beside the target, so that a draft can be renamed to it. Throws an Error that names the target.
    explicit DraftFolder(const QString& target);
    ~DraftFolder();
    Q_DISABLE_COPY_MOVE(DraftFolder)

    QString path() const { return m_folder->path(); }
    QString filePath(const QString& name) const { return m_folder->filePath(name); }

private:
    std::optional<QTemporaryDir> m_folder;
    /// Holds the lock that tells others that the folder is in use. The system lets go of it when the program dies.
    int m_descriptor = -1;
};

/// For a message: the path without the draft folders in it, which for a draft beside its target is the target.
QString withoutDraftFolders(const QString& path);

} // namespace lw::io
