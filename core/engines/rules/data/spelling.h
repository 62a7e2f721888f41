#pragma once

#include "core/engines/rules/data/cells.h"
#include "core/io/tables/number_evidence.h"

#include <QSet>

namespace lw::rules {

/// Returns whether Record::written keeps the file's text of such a column.
inline bool keepsWritten(const io::ColumnSpelling& spelling) {
    return spelling.isRespelt() && spelling.basis != io::ColumnSpelling::Basis::Values;
}

/// Returns what ColumnSpelling::plain() does for a text without spaces around it. The result may lie in the scratch.
std::string_view plainText(const io::ColumnSpelling& spelling, std::string_view text, std::string& scratch);

/// Makes text of the columns of dates that parseTime reads rightly one by one, since rules may compare their spelling.
void keepClearDates(const io::Table& table, std::vector<io::ColumnSpelling>& spellings);

/// Returns the first row of each kind of date among the cells. Two dates are of one kind if they fit the same orders of
/// day and month in the same way, so these rows settle the order as all rows would. What is no date is one kind too.
/// The kinds that are in the set are left out, and the others are added to it.
std::vector<std::size_t> rowsOfNewDateKinds(const Cells& cells, QSet<quint64>& seen, const Progress& progress);

/// Settles how the columns of a large table spell numbers and dates, as io::settleColumns() does. It may be given the
/// rows in several parts.
class SpellingSurvey {
public:
    SpellingSurvey(std::size_t columns, char separator, QVariantMap options);

    /// Returns each column's spelling, for these rows and all earlier ones.
    std::vector<io::ColumnSpelling> add(const std::vector<Cells>& columns, const Progress& progress);

private:
    io::Table sampleTable() const;

    char m_separator;
    QVariantMap m_options;
    std::vector<io::NumberEvidence> m_numbers;
    /// Each column's first values, and for a column of dates then one of each kind.
    std::vector<QStringList> m_samples;
    std::vector<QSet<quint64>> m_dateKinds;
};

} // namespace lw::rules
