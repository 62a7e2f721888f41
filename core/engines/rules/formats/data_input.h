#pragma once

#include "core/base/parameter.h"
#include "core/engines/rules/data/source.h"

#include <future>

namespace lw::rules {

class TextInput;

/// "datatype" and "time", and those on how to read a file.
Parameters dataOptions();
/// Returns those of dataOptions() that have an effect on these files. No files stand for a feed of datagrams.
Parameters dataOptionsFor(const QStringList& files);
/// Returns a note that names the other options that the settings give, if there are any.
QStringList notesOnIdleOptions(const QStringList& files, const QVariantMap& settings);
/// The kind of lines that the settings name, if they do.
std::optional<DataKind> kindOfLines(const QVariantMap& settings);

/// Reads data as records, a run at a time. Each file is "FILE" or "NAME=FILE". Files of INFUSE's lines follow one
/// another, and take little memory at any length. Other files are read whole: those that have the time column are one
/// stream, and the rest are plain tables, whose rows come first. Everything throws Error with file and line.
class DataReader {
public:
    DataReader(const QStringList& files, const QVariantMap& settings, Progress progress);
    /// Of data that is at hand.
    DataReader(Data data, Progress progress);
    ~DataReader();
    Q_DISABLE_COPY_MOVE(DataReader)

    /// All but the records.
    const Data& outline() const { return m_outline; }
    /// From the length of the first lines.
    qint64 estimatedCount() const { return m_estimatedCount; }
    /// None at the end. The run after it is read meanwhile.
    Records next();
    /// On what only the whole data shows. Call it once next() has given none.
    QStringList closingNotes() const;

private:
    void takeTables(const std::vector<SharedTable>& tables);
    /// Learns the kind of INFUSE's lines and estimates their number. Throws Error if the tables do not go with them.
    void readFirstLines(double bytesOfAll, bool hasTimedRows, bool hasPlainTables);
    Records readLines();
    void watchTimes(const Records& records);

    /// The files of INFUSE's lines that are left, each with its input if that cannot be opened again.
    QList<std::pair<QString, std::shared_ptr<TextInput>>> m_inputs;
    QVariantMap m_settings;
    Progress m_progress;
    Data m_outline;
    std::optional<DataKind> m_kind;
    Records m_ahead;
    qint64 m_estimatedCount = 0;
    qint64 m_count = 0;
    /// The rows of the tables beside a stream, which its own records do not count in their ids.
    qint64 m_lookupRows = 0;
    std::optional<qint64> m_lastTime;
    qint64 m_stepsBack = 0;
    RecordPointer m_firstStepBack;
    /// Last, so that it ends before what it uses.
    std::future<Records> m_reading;
};

Data readData(const QStringList& files, const QVariantMap& settings, const Progress& progress);

/// The record on a line, given as "12", or as "orders:12" with a file's or table's name. Rows that have no line go by
/// their ids, with or without the table. Throws Error if there is none, or several files have that line.
RecordPointer recordAt(const Records& records, const QString& place);

} // namespace lw::rules
