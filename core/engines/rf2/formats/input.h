#pragma once

#include "core/engines/rf2/formats/notes.h"
#include "core/engines/rf2/matching/reconcile.h"

#include <QStringList>

/// Every path here is a file, a folder or a release zip. Every function adds to the notes a line for each file that it
/// reads and each thing that it passes over, and throws Error at bad input.
namespace lw::rf2 {

/// One release: a base and its extensions, or a relationship file and its concrete values file.
struct ReleasePaths {
    QStringList paths;
    /// The date as of which its Full files count; None for their latest state.
    Date asOf = Date::None;
    /// These are the editions that it is built on. Of several versions of one edition, only the latest is read.
    QStringList base;

    bool operator==(const ReleasePaths&) const = default;
};

struct InputPaths {
    ReleasePaths previous;
    /// The classifier's output, or the later release of a comparison.
    ReleasePaths current;
    OutputForm form = OutputForm::Complete;
    QStringList additional;
    /// The new release's other files.
    QStringList others;

    QStringList all() const { return previous.paths + previous.base + current.paths + additional + others; }
    bool operator==(const InputPaths&) const = default;
};

enum class Terms : quint8 { Skip, Read };

Release readRelease(const ReleasePaths& release, Notes& notes, const Progress& progress);
Inputs readInputs(const InputPaths& paths, Terms terms, Notes& notes, const Progress& progress);
/// Reads both releases, with their terms, and compares them.
Diff compareReleases(const ReleasePaths& earlier, const ReleasePaths& later, Notes& notes, const Progress& progress);

} // namespace lw::rf2
