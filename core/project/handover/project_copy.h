#pragma once

#include "core/project/project.h"

#include <QTemporaryDir>

namespace lw::project {

/// A project's copy in a temporary folder, in the current format, which may be changed freely and goes with this
/// object. The original is only read, and may be open in a window.
class ProjectCopy {
public:
    /// Without a path, the copy is of a new project. Throws Error.
    explicit ProjectCopy(const QString& original = {});

    QString path() const { return m_folder.filePath("copy.linkwright"); }

private:
    QTemporaryDir m_folder;
};

} // namespace lw::project
