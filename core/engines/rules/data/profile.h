#pragma once

#include "core/engines/rules/data/table.h"

namespace lw::rules {

/// What a column's values have in common, from which rules can be suggested.
struct ColumnProfile {
    static constexpr std::size_t mostListedValues = 12;

    struct Frequency {
        QString value;
        qint64 rows = 0;

        bool operator==(const Frequency&) const = default;
    };
    /// The least and greatest number or time, and how the data spells them.
    struct Range {
        double least = 0;
        double greatest = 0;
        QString leastText;
        QString greatestText;
    };
    /// A unique column of another table that has this column's values.
    struct Reference {
        QString table;
        QString field;
        /// The rows whose value it lacks. They are at most one in a hundred, and are what a rule would find.
        qint64 strayRows = 0;

        bool operator==(const Reference&) const = default;
    };

    bool isNeverEmpty() const { return filledRows > 0 && emptyRows == 0; }
    bool isUnique() const { return filledRows > 1 && distinctValues == filledRows; }

    QString field;
    ColumnType type = ColumnType::Empty;
    qint64 filledRows = 0;
    /// In a column of numbers or times, NA and the like are empty too.
    qint64 emptyRows = 0;
    qint64 distinctValues = 0;
    /// All of the values, the most frequent first, if there are few.
    std::vector<Frequency> values;
    std::optional<Range> range;
    std::vector<Reference> references;
};

struct TableProfile {
    QString name;
    qint64 rows = 0;
    std::vector<ColumnProfile> columns;
};

/// Returns a profile of each table, with each of its fields.
std::vector<TableProfile> profilesOf(const std::vector<SharedTable>& tables, const Progress& progress);

} // namespace lw::rules
