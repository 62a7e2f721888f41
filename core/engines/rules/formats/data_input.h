#pragma once

#include "core/engines/rules/record.h"
#include "core/io/input_file.h"
#include "core/io/steady_file.h"

#include <future>

namespace lw::rules {

/// "datatype" and "time", and those on how to read a file.
Parameters dataOptions();
/// Returns those of dataOptions() that have an effect on these files. No files stand for a feed of datagrams.
Parameters dataOptionsFor(const QStringList& files);
/// Returns a note that names the other options that the settings give, if there are any.
QStringList notesOnIdleOptions(const QStringList& files, const QVariantMap& settings);
/// The kind of lines that the settings name, if they do.
std::optional<DataKind> kindOfLines(const QVariantMap& settings);

/// Whether the name ends as that of a CSV, TSV or xlsx file does. Any other file is taken for lines of JSON.
bool isTableFile(const QString& path);

/// Reads data a run of records at a time, so that a stream of any length takes little memory. Files of lines follow
/// one another; tables are read whole. Everything throws Error with file and line.
class DataReader {
public:
    DataReader(QStringList files, const QVariantMap& settings, Progress progress);
    /// Of data that is at hand.
    DataReader(Data data, Progress progress);

    /// All but the records.
    const Data& outline() const { return m_outline; }
    /// From the length of the first lines.
    qint64 estimatedCount() const { return m_estimatedCount; }
    /// None at the end. The run after it is read meanwhile.
    Records next();
    /// On what only the whole data shows. Call it once next() has given none.
    QStringList closingNotes() const;

private:
    Records readLines();
    bool fillBuffer();
    Records parseLines(std::string_view text);
    void watchTimes(const Records& records);

    QStringList m_files;
    QVariantMap m_settings;
    Progress m_progress;
    Data m_outline;
    std::optional<DataKind> m_kind;
    Records m_ahead;
    qint64 m_estimatedCount = 0;
    io::SteadyFile m_file;
    std::optional<io::TextReader> m_text;
    /// What has been read and not parsed.
    std::string m_buffer;
    qint64 m_line = 0;
    qint64 m_count = 0;
    /// These are counted in the files, before decoding.
    qint64 m_bytesRead = 0;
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
