#pragma once

#include "core/engines/requirements/formats/records.h"

#include <QHash>

namespace lw::requirements {

/// Whether the text is spelled like OV-12.
bool isIssueKey(const QString& text);

/// Finds the columns of a Jira export in any language, by the shape of the values in its first rows.
class JiraColumns {
public:
    struct Link {
        QString type;
        /// The row's issue does what the type says: it duplicates, blocks or clones the one in the cell.
        bool outward = false;
    };

    explicit JiraColumns(const io::Table& table);

    /// Returns the column of keys that has Jira's numeric ids next to it, or io::noColumn.
    int key() const;
    /// Returns the wordier of the key's neighbours, between which Jira puts the summary and the issue's type.
    int summaryBeside(int key) const;
    /// Returns the columns that have a date and a time in every row, the one with the earliest first.
    std::vector<int> times() const;
    /// Returns the columns of links, which are named like "Outward issue link (Blocks)".
    QHash<int, Link> links() const;

private:
    /// Whether each of the first rows has a value in the column, and all pass the test.
    bool isFullOf(int column, bool (*passes)(const QString&)) const;

    const io::Table& m_table;
    std::size_t m_sampledRows = 0;
    /// For each column, its values in the first rows.
    QList<QStringList> m_samples;
};

} // namespace lw::requirements
