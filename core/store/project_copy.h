#pragma once

#include "core/io/draft_folder.h"
#include "core/store/project.h"

namespace lw::store {

/// A project's copy in a temporary folder, in the current format, which may be changed freely and goes with this
/// object. The original is only read, and may be open in a window.
class ProjectCopy {
public:
    /// Without a path, the copy is of a new project. Throws Error.
    explicit ProjectCopy(const QString& original = {});

    QString path() const { return m_folder.filePath("copy.linkwright"); }

private:
    io::DraftFolder m_folder;
};

} // namespace lw::store
