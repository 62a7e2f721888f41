#pragma once

#include "core/lists/filter_syntax.h"
#include "core/lists/rows.h"

namespace lw::lists {

/// The rows that pass a filter.
struct Selection {
    /// They are in the list's own order.
    RowOrder rows;
    /// Each is a sentence on values that the filter could not compare.
    QStringList notes;
    /// Each is a sentence on a value that the filter asks for and no row has, perhaps because it is misspelt.
    QStringList absentValues;
};

/// Returns whether the term asks for a value, rather than for a range or for an empty field.
bool namesValue(const Term& term);

/// Applies a filter to a list. Throws Error if it is malformed, names a field that the list lacks, or compares a field
/// that holds nothing to compare.
Selection selectRows(const Rows& rows, const QString& filter, const Progress& progress);

/// Returns the place of the column that a filter means by this name, or -1. Letter case does not matter, and a space or
/// a hyphen counts as an underscore.
int findField(const QList<Column>& columns, const QString& name);

/// Returns whether the filter is well formed and names only fields among these columns.
bool suits(const QString& filter, const QList<Column>& columns);

/// The section of a project's settings that holds its saved filters, each under its name.
constexpr QLatin1String savedFiltersSection("filters");

/// Applies the command line's filter to the list behind an output, and collects what the user should be told about it.
class Where {
public:
    Where() = default;
    /// Throws Error if the filter is malformed.
    explicit Where(QString filter);

    bool isEmpty() const { return m_filter.trimmed().isEmpty(); }
    /// Returns the rows that pass. Throws Error as selectRows() does.
    RowOrder select(const Rows& rows, const Progress& progress) const;
    /// Returns the table with only the rows that pass, going by the table's own columns.
    io::TableView narrow(const io::TableView& table, const Progress& progress) const;
    /// Returns sentences on how many rows passed, and on values that could not be compared.
    QStringList notes() const { return m_said->notes; }
    /// Returns those of the notes that name a value which no row has.
    QStringList absentValues() const { return m_said->absentValues; }

private:
    QString m_filter;
    /// Copies share the notes, so that whoever handed the filter to a writer can read them afterwards.
    std::shared_ptr<Selection> m_said = std::make_shared<Selection>();
};

} // namespace lw::lists
