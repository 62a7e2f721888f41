#pragma once

#include "core/engines/rules/data/csv_scan.h"
#include "core/engines/rules/data/source.h"
#include "core/engines/rules/data/spelling.h"

namespace lw::rules {

/// Makes rows of a regular CSV file, which may come in several parts. The separator, the header, the columns' names and
/// the spellings are io's decisions, which it makes on the top of the file and on samples.
class CsvParts {
public:
    static constexpr std::size_t usualChunkBytes = std::size_t(1) << 20;

    explicit CsvParts(const DataSource& source, std::size_t chunkBytes = usualChunkBytes);

    /// Returns the rows of the next part, or null if it is irregular, which leaves the text as it was. A last part may
    /// end with totals.
    std::shared_ptr<StoredRows> read(const std::shared_ptr<DataText>& text, bool isLast, const Progress& progress);
    /// Returns whether a part has changed the spelling of a column that has values in an earlier part.
    bool hasRespelt() const { return m_hasRespelt; }
    bool knowsLayout() const { return m_survey.has_value(); }
    /// Returns how much of a text that follows the parts so far is whole rows.
    std::size_t wholeRowsOf(std::string_view text) const;

private:
    std::optional<std::size_t> learnLayout(const DataText& text);
    bool endsWithTotals(const CsvGrid& grid, bool isWhole) const;

    QString m_time;
    QVariantMap m_options;
    std::size_t m_chunkBytes;
    CsvLayout m_layout;
    /// A name for each position, whether or not it has values.
    QStringList m_names;
    QStringList m_notes;
    qint64 m_line = 0;
    std::optional<SpellingSurvey> m_survey;
    std::vector<io::ColumnSpelling> m_spellings;
    std::vector<bool> m_isFilled;
    bool m_hasRespelt = false;
};

/// Returns the rows of a whole file, regular or not. Throws Error as io::readCsv() does.
std::shared_ptr<StoredRows> rowsOfCsv(const std::shared_ptr<DataText>& text, const DataSource& source,
                                      const Progress& progress);

} // namespace lw::rules
