#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace lw::rf2 {

/// What a file, folder or zip seems to be, for a preview before it is taken.
struct Survey {
    enum class Content : quint8 { Published, Classified, ClassifiedChanges, OtherFiles };

    QString path;
    Content content = Content::OtherFiles;
    /// Those of its Snapshot, if it has a choice.
    qint64 relationshipRows = 0;
    qint64 files = 0;
    /// The latest date of its published rows, YYYYMMDD.
    QString date;
    /// The edition in the names of its relationship files, if they agree on one.
    QString edition;
};

/// Throws Error if the path cannot be read, or has a malformed relationship file.
Survey survey(const QString& path, const Progress& progress);

/// Whether the path looks like anything of a release. It is quick, and never throws.
bool isRf2Input(const QString& path);

} // namespace lw::rf2
