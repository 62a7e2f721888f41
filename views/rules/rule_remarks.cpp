#include "views/rules/rule_remarks.h"

#include "core/base/tr.h"

namespace lw::views {

QList<RuleRemark> remarksOn(const rules::Program& program) {
    QList<RuleRemark> remarks;
    for (const rules::RulePlan& plan : program.rules()) {
        if (const QString warning = warningOnCost(plan, program); !warning.isEmpty()) {
            remarks.append({plan.rule->location, warning});
        }
    }
    return remarks;
}

QList<RuleRemark> remarksOn(const analyses::RuleCheck& check) {
    QList<RuleRemark> remarks = remarksOn(*check.program);
    const rules::Result& result = check.result;
    for (std::size_t at = 0; at < result.rules.size(); ++at) {
        const rules::RuleResult& rule = *result.rules[at];
        const Location& location = check.program->rules()[at].rule->location;
        if (rule.error) {
            remarks.append({rule.error->location(), rule.error->cause(), true});
        } else if (rule.stopped) {
            remarks.append({location, rule.stopped->cause(), true});
        } else if (!rule.unchecked.isEmpty() && result.recordCount > 0) {
            remarks.append({location, rule.unchecked});
        }
    }
    if (result.recordCount == 0) {
        return remarks;
    }
    for (std::size_t at = 0; at < result.patterns.size(); ++at) {
        if (result.patterns[at].matched == 0) {
            remarks.append(
                {check.program->patterns()[at].pattern->location, Tr::tr("No record matches this pattern.")});
        }
    }
    for (const rules::FieldResult& field : result.fields) {
        // A function may serve several tables, so what is wrong for one of them is said where it is called.
        const auto use = std::ranges::find_if(check.program->fields(), [&](const rules::FieldUse& each) {
            return each.name == field.name && rules::toQString(each.table) == field.table;
        });
        if (const QString absence = field.absence(); !absence.isEmpty() && use != check.program->fields().end()) {
            remarks.append({use->location, absence});
        }
    }
    return remarks;
}

} // namespace lw::views
