#pragma once

#include "core/engines/rules/data/csv_rows.h"
#include "core/engines/rules/data/json_rows.h"
#include "core/engines/rules/data/table_data.h"

/// What the readers of whole files, of runs and of growing files share. Everything throws Error with file and line.
namespace lw::rules {

/// Makes rows of one file's text, which may come in several parts.
class PartReader {
public:
    PartReader(const DataSource& source, DataFormat format)
        : m_source(source), m_format(format), m_csv(source), m_kind(namedKindOfLines(source.options)) {}

    DataFormat format() const { return m_format; }
    const CsvParts& csv() const { return m_csv; }
    /// Returns how much of a text that follows the parts so far is whole records.
    std::size_t wholeRecordsOf(std::string_view text) const {
        return m_format == DataFormat::Csv ? m_csv.wholeRowsOf(text) : text.rfind('\n') + 1;
    }

    /// Returns null for a part of CSV that is irregular. The number is that of the first of INFUSE's records.
    std::shared_ptr<StoredRows> read(const std::shared_ptr<DataText>& text, bool isLast, const Progress& progress,
                                     qint64 firstNumber = 0) {
        if (m_format != DataFormat::InfuseLines) {
            return m_format == DataFormat::Csv ? m_csv.read(text, isLast, progress)
                                               : rowsOfJson(text, m_format, m_source, progress);
        }
        auto rows = rowsOfRecords(recordsOfInfuse(*text, m_kind, firstNumber, progress));
        rows->file = text->file;
        // An empty file is whatever it was declared to be.
        rows->completeKind = m_kind.value_or(m_source.time.isEmpty() ? DataKind::Tables : DataKind::Stream);
        return rows;
    }

private:
    DataSource m_source;
    DataFormat m_format;
    CsvParts m_csv;
    std::optional<DataKind> m_kind;
};

std::shared_ptr<StoredRows> rowsOfWorkbook(const QString& path, const DataSource& source, const Progress& progress);
/// Takes all of a file's text, in any format.
std::shared_ptr<StoredRows> rowsOfText(const QString& path, DataText text, const DataSource& source,
                                       const Progress& progress);
/// Returns the table of the source, whose files have these rows.
SharedTable joinedTable(const std::vector<std::shared_ptr<StoredRows>>& parts, const DataSource& source,
                        const Progress& progress);

} // namespace lw::rules
