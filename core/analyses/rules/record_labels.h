#pragma once

#include "core/engines/rules/formats/result_output.h"

#include <set>

namespace lw::analyses {

/// Returns the id and title of a record of the project's own data.
QString titleOf(const rules::Record& record);

using FieldNames = std::set<std::string, std::less<>>;

/// Returns the fields that the rule's functions read, without those that its patterns read.
FieldNames fieldsReadByCalls(const rules::RulePlan& plan);
/// Returns the fields that the rule with this id reads, in its functions or in its patterns.
FieldNames fieldsOfRule(const rules::Program& program, const QString& rule);

/// Names the records of findings in one line: "a: line 12 (bike B7, km 41); b: line 15 (bike B7, km 12)". A wide record
/// shows its first field, which mostly names it, and those that the rule's functions read.
class RecordLabels {
public:
    RecordLabels() = default;
    explicit RecordLabels(const rules::Program& program);

    QString of(const rules::FindingRow& row) const;

private:
    /// Maps each rule's id to the fields that it reads.
    QHash<QString, FieldNames> m_readFields;
};

} // namespace lw::analyses
