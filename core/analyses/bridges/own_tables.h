#pragma once

#include "core/analyses/bridges/own_records.h"

/// This file has the helpers that the adapters for each source share.
namespace lw::analyses {

/// Collects the rows of one source's tables.
class OwnTables {
public:
    /// An empty value is a missing field.
    using Values = QList<std::pair<QString, QString>>;

    OwnTables(RecordSource source, Progress progress);

    /// Identifies a row. OwnRecord explains the parts.
    struct Name {
        QString shown;
        QStringList key;
        QString digest;
    };

    /// Adds a row. The passing values are those that a decision elsewhere or another run may change; a change in them
    /// makes a verdict suspect only if its rule reads them. Throws Error past limits::tableRows.
    void add(const QString& table, const Name& name, const Values& lasting, const Values& passing);
    void note(const QString& sentence) { m_data.notes << sentence; }
    LoadedData finish(std::function<Subject(const rules::Record&)> itemOf);

private:
    rules::Data m_data;
    Progress m_progress;
};

QString yesOrNo(bool truth);
/// Returns "undecided", "accepted" or "rejected".
QString wordOf(Verdict verdict);
/// Returns the field's value, or an empty string if it is missing.
QString fieldOf(const rules::Record& record, std::string_view name);

LoadedData requirementRecords(const std::shared_ptr<const Review>& decided, const ProjectState& state,
                              const Progress& progress);
LoadedData releaseRecords(const ReleaseRun& run, bool allConcepts, const Progress& progress);
LoadedData traceRecords(const Labelling& labelling, const Progress& progress);

} // namespace lw::analyses
