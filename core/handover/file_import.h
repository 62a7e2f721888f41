#pragma once

#include "core/store/edit.h"

namespace lw::handover {

/// Files and settings for one analysis, to be taken without a question.
struct FileImport {
    /// Empty for the one that the files' content names, which is that of requirements if it names none.
    QString analysis;
    /// Each gets the role that the window would propose.
    QStringList paths;
    /// Files whose roles are given.
    QList<store::Input> inputs;
    /// How to read the files and which column is which.
    QVariantMap reading;
    /// KEY=VALUE each. An empty value is the default; a key that takes a list may repeat.
    QStringList settings;
    /// The source of requirement items. Empty for the one that each file is an export of, or else a new one.
    QString source;
    /// Whether requirement items and their decisions take the ids that a file has them under.
    bool followsRenumbered = false;
};

/// Imports as the window does. Applying it reads the files, tells `say` what it takes, and throws Error at bad input.
store::Edit importFiles(FileImport request, std::function<void(const QStringList& lines)> say);

} // namespace lw::handover
