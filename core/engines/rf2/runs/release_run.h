#pragma once

#include "core/engines/rf2/formats/notes.h"
#include "core/engines/rf2/ids/issue_ids.h"
#include "core/engines/rf2/review.h"
#include "core/engines/rf2/runs/sign_off.h"

namespace lw::rf2 {

/// Where the tables for people go: xlsx, TSV or CSV. An empty path is not wanted, and "-" is standard output.
struct ReportPaths {
    QString changes;
    QString findings;
    QString hierarchy;
    QString upgrade;
    /// If it is set, the change and hierarchy reports have only the concepts that pass it.
    std::function<bool(const ConceptDiff&)> includes;
};

/// All that writing a release needs besides the reconciliation.
struct ReleaseOrder {
    ReleaseSettings settings;
    QString folder;
    ReportPaths reports;
    /// No output may replace one of these.
    QStringList inputs;
};

struct WrittenRelease {
    QStringList files;
    /// Those of the files that hold the new ids: the Delta, or the zip.
    QStringList relationships;
    IdCounts ids;
    /// These are about the files that were read for it.
    Notes notes;
    /// These are the warnings and waived errors from reading it back.
    std::vector<Finding> packageFindings;
    SignOff signOff;
};

/// Checks that no error is open, gives the new rows their ids, and writes the release with its reports and its
/// sign-off, whole or not at all. The package is read back and checked before it is moved into place. Throws
/// OpenErrors if a check blocks it, and Error for anything else.
WrittenRelease writeRelease(const Diff& diff, const Review& review, const ReleaseOrder& order, IdSource& source,
                            Ledger& ledger, const Progress& progress);

/// The reports alone, which need no ids and which no error blocks. Throws Error.
void writeReports(const Diff& diff, const Review& review, const ReportPaths& paths, const QStringList& inputs,
                  const Progress& progress);

/// The ids that the source of this name issued and the written release uses, in ascending order. Throws Error if
/// there are none.
std::vector<Sctid> idsToPublish(const QStringList& release, const QString& source, std::optional<Namespace> space,
                                Ledger& ledger, const Progress& progress);

/// How many ids came from where.
QString describe(const IdCounts& counts);

} // namespace lw::rf2
