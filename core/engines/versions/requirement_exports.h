#pragma once

#include "core/engines/versions/revision.h"

namespace lw::versions {

/// "read-as": whether a trace's files are graphs or exports of a requirement set.
Parameter readAsParameter();
/// The columns of such an export, but for "id", and its order of dates.
Parameters exportColumnOptions();

/// A quick guess from the file's first bytes, which errs towards yes.
bool mayHoldRequirements(const QString& path);
/// Whether the file is an export of requirements rather than a graph, judging by its format or its columns' names.
bool looksLikeRequirements(const QString& path, const QVariantMap& settings, const Progress& progress);

/// Whether a text file's first line names the two ends of edges, and not as a side matter of requirements.
bool isEdgeTable(const QString& path);

struct RequirementExport {
    QString path;
    /// A separate list of the items' links. May be empty.
    QString links;
};

/// Throws Error. What was skipped or assumed is added to the notes.
requirements::Contents readExport(const RequirementExport& files, const QVariantMap& settings, QStringList& notes,
                                  const Progress& progress);

} // namespace lw::versions
