#pragma once

#include "app/cli/sought_values.h"
#include "core/analyses/rules/rules_run.h"

#include <unordered_set>

/// How `check` filters, groups and lists its findings.
namespace lw::cli {

/// Keeps each record that has a field which no earlier one had, so that a filter knows all the fields of the data.
struct FieldSample {
    explicit FieldSample(const Invocation& invocation) : sought(invocation) {}

    void take(const rules::Records& batch);
    void take(const rules::DataTable& table);

    rules::Records records;
    /// They point into those records.
    std::unordered_set<std::string_view> names;
    SoughtValues sought;
};

/// Returns "table-out" and "group-by".
Parameters triageOptions();

/// Returns the result with only the findings that pass --where.
rules::Result filteredResult(rules::Result result, const rules::Program& program, const FieldSample& sample,
                             const Invocation& invocation);

/// Returns the findings as one flat table or, with --group-by, their groups. Without either option there is none.
std::optional<io::TableView> triageTableOf(const rules::Result& result, const rules::Program& program,
                                           const FieldSample& sample, const Invocation& invocation);
/// Returns a line on each of the largest groups of such a table, if --group-by is given.
QStringList linesOnGroups(const std::optional<io::TableView>& table, const Invocation& invocation);

/// Applies --where to a feed's findings as they come. A field that no record has had so far counts as empty.
class FeedFilter {
public:
    /// Throws Error if the filter is malformed.
    FeedFilter(const Invocation& invocation, const rules::Program& program);

    void see(const rules::Records& records);
    void see(const rules::DataTable& table) { m_sample.take(table); }
    /// Findings on which the filter cannot be decided pass, and a note says so once.
    rules::Result passing(const rules::Result& result);
    /// Throws Error if the filter names a field that no record has had.
    void throwIfFieldIsUnknown() const;
    /// Does what SoughtValues::verify() does.
    QStringList verifyValues() const { return m_sample.sought.verify(m_program); }

private:
    const Invocation& m_invocation;
    const rules::Program& m_program;
    QString m_filter;
    FieldSample m_sample;
    bool m_hasComplained = false;
};

} // namespace lw::cli
