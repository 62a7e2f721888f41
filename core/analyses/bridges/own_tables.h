#pragma once

#include "core/analyses/bridges/own_records.h"

/// What the adapters share.
namespace lw::analyses {

/// Collects the rows of one source's tables.
class OwnTables {
public:
    /// An empty value is a missing field.
    using Values = QList<std::pair<QString, QString>>;

    OwnTables(RecordSource source, Progress progress);

    /// See OwnRecord.
    struct Name {
        QString shown;
        QStringList key;
        QString digest;
    };

    /// The passing values are those that a decision elsewhere or another run may change: a verdict needs another look
    /// for them only if its rule reads them. Throws Error past limits::tableRows.
    void add(const QString& table, const Name& name, const Values& lasting, const Values& passing);
    void note(const QString& sentence) { m_data.notes << sentence; }
    LoadedData finish(std::function<Subject(const rules::Record&)> itemOf);

private:
    rules::Data m_data;
    Progress m_progress;
};

QString yesOrNo(bool truth);
/// "undecided", "accepted" or "rejected".
QString wordOf(Verdict verdict);
/// Empty if it is missing.
QString fieldOf(const rules::Record& record, std::string_view name);

LoadedData requirementRecords(const Review& review, const Progress& progress);
LoadedData releaseRecords(const ReleaseRun& run, bool allConcepts, const Progress& progress);
LoadedData traceRecords(const Labelling& labelling, const Progress& progress);

} // namespace lw::analyses
