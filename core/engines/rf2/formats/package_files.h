#pragma once

#include "core/engines/rf2/formats/file_name.h"
#include "core/engines/rf2/formats/notes.h"

#include <QIODevice>
#include <QStringList>

#include <functional>

namespace lw::rf2 {

/// A file that the user named, or one in a folder or zip that they named.
struct PackageFile {
    /// The folder or zip; empty for a file that was named itself.
    QString container;
    /// Within the container, if there is one.
    QString path;
    bool zipped = false;
    FileName name;
    /// Whether it was given as the base edition.
    bool isBase = false;

    /// For messages.
    QString shownPath() const { return container.isEmpty() ? path : container + u'/' + path; }
    /// Has the function read it as a stream. Throws Error.
    void read(const std::function<void(QIODevice&)>& consume) const;
};

using PackageFiles = std::vector<PackageFile>;

/// All files at any depth, but for hidden ones. A file that is named itself and has no RF2 name is of the given kind.
/// Throws Error if a path cannot be read.
PackageFiles listFiles(const QStringList& paths, FileKind kindOfUnnamed, Notes& notes);

/// Those of a kind that were named themselves, and for each content and edition in a container those of the first
/// choice that it has, with any later Delta if that is a choice. A container without any of the choices gives all it
/// has. Adds a note for each file that is left out.
PackageFiles chooseFiles(const PackageFiles& files, FileKind kind, const std::vector<std::vector<ReleaseType>>& choices,
                         Notes& notes);

} // namespace lw::rf2
