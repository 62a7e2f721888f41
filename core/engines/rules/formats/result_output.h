#pragma once

#include "core/engines/rules/engine/explanation.h"
#include "core/io/writers/table_writer.h"

#include <QSet>

namespace lw::rules {

/// rule_1(VIOLATED,{(v1,1),(v2,2)}), without a line end.
QByteArray resultLine(const RuleResult& rule, const Finding& finding);

/// Writes results in INFUSE's format, each line once however often it is called.
class ResultWriter {
public:
    /// Only in change data can two findings have one line, as an id may return.
    explicit ResultWriter(DataKind kind) : m_remembers(kind == DataKind::Changes) {}

    /// Gives the number of lines written.
    qint64 write(const Result& result, QIODevice& output);

private:
    bool m_remembers;
    QSet<QByteArray> m_written;
};

/// A finding of a result that somebody keeps alive.
struct FindingRow {
    const RuleResult* rule = nullptr;
    const Finding* finding = nullptr;
};

std::vector<FindingRow> rowsOf(const Result& result);

/// A row for each finding, with when it held, and the id, file, line, time and fields of each of its records.
io::TableView detailsTable(std::vector<FindingRow> rows);

/// The instant's time, or else its line.
QString textOf(const Instant& instant);
/// Returns "true", "false", "unknown" or "value".
QString labelOf(const Explanation& part);
/// Returns a group's keys and size, or the sentence on an unreadable value, or else nothing.
QString remarkOn(const Finding& finding);
/// An indented line for each part.
QString textOf(const Explanation& explanation);

} // namespace lw::rules
