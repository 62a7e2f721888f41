#pragma once

#include "core/io/output/draft_folder.h"
#include "core/store/project.h"

namespace lw::store {

/// Keeps a copy of a project in a temporary folder, in the current format. The copy may be changed freely, and is
/// deleted with this object. The original is only read, and may be open in a window.
class ProjectCopy {
public:
    /// Copies the project at this path or, without a path, creates a new project. Throws Error.
    explicit ProjectCopy(const QString& original = {});

    QString path() const { return m_folder.filePath("copy.linkwright"); }

private:
    io::DraftFolder m_folder;
};

} // namespace lw::store
