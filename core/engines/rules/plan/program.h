#pragma once

#include "core/engines/rules/language/specification.h"
#include "core/engines/rules/plan/rule_plan.h"

namespace lw::rules {

struct PatternPlan {
    const Pattern* pattern = nullptr;
    /// Of variable 0. Patterns with equal matchers share it.
    const Expression* matcher = nullptr;
    /// The columns that rules read from its contexts.
    std::vector<int> columns;
    /// Changes with anything that bears on which records it holds, and when.
    std::size_t signature = 0;
};

/// A field that the functions in use read.
struct FieldUse {
    QString name;
    /// The one among several plain tables that it is read from; empty for all the records.
    std::string table;
    /// The first call or pattern that reads it.
    Location location;
    /// Of variable 0. The number is null unless the field is used as one.
    const Expression* text = nullptr;
    const Expression* number = nullptr;
};

/// A specification that has been compiled and planned. It never changes, so any number of checks may share it.
class Program {
public:
    /// Throws Error, with file and line, at whatever the files do not agree on.
    explicit Program(Specification specification);
    Q_DISABLE_COPY_MOVE(Program)

    const Specification& specification() const { return m_specification; }
    const std::vector<RulePlan>& rules() const { return m_rules; }
    const std::vector<PatternPlan>& patterns() const { return m_patterns; }
    /// Of variable 0: what rules ask of one record alone.
    const std::vector<const Expression*>& columns() const { return m_columns; }
    /// Sorted by name and table.
    const std::vector<FieldUse>& fields() const { return m_fields; }
    std::size_t expressionCount() const { return m_expressions.size(); }

    /// Each gives `none` if there is no such id.
    int findPattern(const QString& id) const { return m_patternById.value(id, none); }
    int findRule(const QString& id) const;

private:
    void planPatterns();
    void planRules();
    void checkStreamOf(const Pattern& pattern) const;
    void moveToColumns(RulePlan& plan);
    const Expression* withColumns(const Expression* expression, const RulePlan& plan);
    void findFields();

    Specification m_specification;
    Expressions m_expressions;
    std::vector<RulePlan> m_rules;
    std::vector<PatternPlan> m_patterns;
    std::vector<const Expression*> m_columns;
    std::vector<FieldUse> m_fields;
    QHash<QString, int> m_patternById;
};

/// The fields that an expression reads by a constant name, as Field expressions on a variable.
std::vector<const Expression*> fieldsReadBy(const Expression* expression);

/// How the rule's quantifiers find their members, in words.
QString describePlan(const RulePlan& plan, const Program& program);
/// Returns a sentence for each rule that will try every pair of records of its tables or streams, and so be slow on
/// many.
QStringList warningsOnCost(const Program& program);
/// Returns that sentence for one rule, or nothing.
QString warningOnCost(const RulePlan& plan, const Program& program);

} // namespace lw::rules
