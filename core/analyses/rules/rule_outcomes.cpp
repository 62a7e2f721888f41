#include "core/analyses/rules/rule_outcomes.h"

#include "core/analyses/rules/record_labels.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

/// Returns a sentence if the rule reads a field that none of its records has.
QString absentFieldOf(const rules::Program& program, const rules::RulePlan& plan, const rules::Result& result) {
    for (const rules::FieldResult& field : result.fields) {
        const auto takesItsRows = [&](int pattern) {
            const QString& table = program.patterns()[std::size_t(pattern)].pattern->table;
            return field.table.isEmpty() || table.isEmpty() || table == field.table;
        };
        if (QString absence = field.absence();
            !absence.isEmpty() && std::ranges::any_of(plan.patterns, takesItsRows) &&
            fieldsOfRule(program, plan.rule->id).contains(field.name.toStdString())) {
            return absence;
        }
    }
    return {};
}

QString emptyPatternOf(const rules::RulePlan& plan, const rules::Result& result) {
    for (const int pattern : plan.patterns) {
        if (const rules::PatternResult& found = result.patterns.at(std::size_t(pattern)); found.matched == 0) {
            return Tr::tr("No record matches the pattern %1.").arg(found.id);
        }
    }
    return {};
}

/// Returns nothing if the rule at this place was checked.
QString whyNotChecked(const rules::Program& program, std::size_t place, const rules::Result& result,
                      RecordSource source, bool fails) {
    const rules::RulePlan& plan = program.rules().at(place);
    const rules::RuleResult& rule = *result.rules.at(place);
    if (plan.sets) {
        return rule.stopped && !fails ? rule.stopped->cause() : rule.unchecked;
    }
    if (result.recordCount == 0) {
        return Tr::tr("The data contains no records.");
    }
    // A release's rows lack the fields that its files leave unknown. Its rules allow for that, so what they find
    // stands.
    const bool stands = fails && source == RecordSource::Release;
    if (QString absence = stands ? QString() : absentFieldOf(program, plan, result); fails || !absence.isEmpty()) {
        return absence;
    }
    return rule.stopped ? rule.stopped->cause() : emptyPatternOf(plan, result);
}

/// Returns a sentence on the records that the rules could not judge, if there are any.
QStringList skippedIn(const rules::Result& result) {
    constexpr qsizetype mostNamed = 5;
    QStringList counts;
    for (const auto& rule : result.rules) {
        if (rule->skipped > 0) {
            counts << Tr::plural("%Ln by %1", rule->skipped).arg(rule->id);
        }
    }
    if (counts.size() > mostNamed) {
        counts = counts.first(mostNamed) << Tr::plural("some by %Ln more {rule|rules}", counts.size() - mostNamed);
    }
    return counts.isEmpty() ? counts
                            : QStringList{Tr::tr("Records were skipped because a field is empty or a window reaches "
                                                 "past the end of the data: %1.")
                                              .arg(joinedAsList(counts))};
}

} // namespace

QString RuleOutcome::label() const {
    return std::array{Tr::tr("passed"), Tr::tr("failed"), Tr::tr("not checked")}.at(std::size_t(kind));
}

QString RuleOutcome::labelFor(const rules::RuleResult& rule) const {
    return rule.isWarning && kind != Kind::Passed ? Tr::tr("%1 (warning)").arg(label()) : label();
}

std::vector<RuleOutcome> outcomesOf(const rules::Program& program, const rules::Result& result, RecordSource source,
                                    const std::function<bool(std::size_t)>& isDismissed) {
    using enum RuleOutcome::Kind;
    std::vector<RuleOutcome> outcomes;
    for (std::size_t first = 0; const auto& rule : result.rules) {
        bool fails = rule->falseWithoutLinks;
        for (std::size_t at = 0; at < rule->findings.size() && !fails; ++at) {
            fails = rule->findings[at].violated && !(isDismissed && isDismissed(first + at));
        }
        first += rule->findings.size();
        const QString cause = whyNotChecked(program, outcomes.size(), result, source, fails);
        const RuleOutcome::Kind checked = fails ? Failed : Passed;
        outcomes.push_back({cause.isEmpty() ? checked : NotChecked, cause});
    }
    return outcomes;
}

Answer answerOf(const rules::Result& result, const std::vector<RuleOutcome>& outcomes, qint64 findings,
                RecordSource source) {
    using enum RuleOutcome::Kind;
    if (outcomes.empty()) {
        return {.headline = Tr::tr("Nothing was checked, because there are no rules yet.")};
    }
    const auto countOf = [&](RuleOutcome::Kind kind) { return std::ranges::count(outcomes, kind, &RuleOutcome::kind); };
    const QString rules = Tr::plural("%Ln {rule|rules}", std::ssize(outcomes));
    const QString records = Tr::plural("%Ln {record|records}", result.recordCount);
    QString headline = countOf(Failed) > 0 ? Tr::plural("%Ln of %1 failed, with %2 in %3", countOf(Failed))
                                                 .arg(rules, Tr::plural("%Ln {finding|findings}", findings), records)
                                           : Tr::plural("%Ln of %1 passed on %2", countOf(Passed)).arg(rules, records);
    headline = countOf(NotChecked) > 0
                   ? Tr::plural("%1; %Ln {was|were} not checked.", countOf(NotChecked)).arg(headline)
                   : headline + u'.';
    Answer answer{.headline = headline, .warnings = warningsOn(result, source), .limits = skippedIn(result)};
    qint64 failedWarnings = 0;
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        failedWarnings += outcomes[at].kind == Failed && result.rules[at]->isWarning ? 1 : 0;
    }
    if (failedWarnings > 0) {
        answer.headline +=
            u' ' + Tr::plural("%Ln failed {rule is only a warning|rules are only warnings}.", failedWarnings);
    }
    if (countOf(NotChecked) == std::ssize(outcomes)) {
        answer.headline =
            Tr::plural("{The rule could not|None of the %Ln rules could} be checked on %1.", countOf(NotChecked))
                .arg(records);
    }
    if (countOf(Failed) == 0 && countOf(NotChecked) > 0 && findings > 0) {
        answer.headline += u' ' + Tr::plural("There {is|are} %Ln {finding|findings} all the same.", findings);
    }
    for (const auto& rule : result.rules) {
        if (rule->stopped) {
            answer.warnings << rule->stopped->cause();
        }
    }
    return answer;
}

} // namespace lw::analyses
