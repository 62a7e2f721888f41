#pragma once

#include "core/engines/rules/data/source.h"
#include "core/engines/rules/formats/sources.h"
#include "core/engines/rules/options.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"

namespace lw::rules {

/// What some rules ask of their data. It is known before any is read.
struct DataNeeds {
    /// Rules over patterns take records, and rules over data take columns. A text may have both kinds.
    bool hasPatternRules = true;
    bool hasDataRules = false;
    /// The time field of each stream, or two as "Date,Time".
    std::map<QString, QString> times;
    /// The fields that rules over data read, by the name of the data.
    std::map<QString, QStringList> fields;

    /// Returns what differs between two needs for which the data must be read in different ways.
    QStringList readingKey() const;
    /// Returns the settings for the records of rules over patterns, in which a declared stream gives the time.
    QVariantMap settingsForRecords(QVariantMap settings) const;
};

/// Throws Error if a text of rules cannot be compiled.
DataNeeds needsOf(const Sources& sources);

/// Returns a source for each name among the arguments, which are FILE or NAME=FILE. Files with one name follow one
/// another. Data that the rules need and that no argument names is standard input, or else the files whose
/// names differ from it only in letter case or by a date at the end.
std::vector<DataSource> dataSourcesFor(const DataNeeds& needs, const QStringList& arguments,
                                       const QVariantMap& settings);

/// Reads all of the data in the forms that the rules need. Throws Error.
Data readDataFor(const DataNeeds& needs, const QStringList& arguments, const QVariantMap& settings,
                 const Progress& progress);

/// Checks a program whose rules are all over data. If there is one stream and it is in the order of time, it is read in
/// runs, and needs memory for its windows only. `see` is shown each table and each run, and `notes` gets what the
/// reading skipped or assumed. Throws Error.
Result checkSources(const Program& program, const std::vector<DataSource>& sources, const Options& options,
                    const Progress& progress, const std::function<void(const DataTable&)>& see, QStringList& notes);

/// Returns the record of a table or stream of the data that is on the line. Throws Error if there is none.
RecordPointer recordOnLine(const DataTable& table, qint64 line);

} // namespace lw::rules
