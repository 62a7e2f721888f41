#include "core/engines/rules/engine/explanation.h"

#include "core/base/tr.h"
#include "core/engines/rules/engine/evaluation.h"
#include "core/engines/rules/engine/rule_run.h"
#include "core/engines/rules/engine/set_explanation.h"

#include <QLocale>

namespace lw::rules {
namespace {

/// What is in a rule's patterns at the state in question.
class Replay {
public:
    Replay(const Program& program, const RulePlan& plan, const Question& question)
        : m_plan(plan), m_question(question), m_intake(program, {.patterns = plan.patterns}), m_windows(program),
          m_members(membersFor(plan, true)), m_contents(program.patterns().size()) {}

    void run(std::span<const RecordPointer> records, const Progress& progress) {
        constexpr std::size_t atOnce = 4096;
        for (std::size_t at = 0; at < records.size(); at += atOnce) {
            if (apply(m_windows.admit(
                    m_intake.take(records.subspan(at, std::min(atOnce, records.size() - at)), progress)))) {
                return;
            }
        }
        if (m_question.after && !apply(m_windows.drain())) {
            throw Error(Tr::tr(
                "This finding cannot be explained, because the records from that time are no longer in memory."));
        }
    }

    void settle() {
        std::ranges::for_each(m_members, [this](Members& members) { members.settle(m_evaluator); });
    }

    const std::vector<Members>& members() const { return m_members; }
    /// By record number.
    const std::map<qint64, const Context*>& contentsOf(int pattern) const { return m_contents[std::size_t(pattern)]; }
    bool everHeld(int pattern, qint64 record) const { return m_held.contains({pattern, record}); }

private:
    /// Gives whether the change in question was among them.
    bool apply(Changes changes) {
        m_latest = std::move(changes);
        return std::ranges::any_of(m_latest.list, [&](const Change& change) {
            apply(change);
            return m_question.after == idOf(change, m_plan);
        });
    }

    void apply(const Change& change) {
        const qint64 record = change.context->record->number;
        if (!change.adds) {
            m_contents[std::size_t(change.pattern)].erase(record);
        } else {
            m_contents[std::size_t(change.pattern)].emplace(record, change.context);
            if (std::ranges::count(m_question.choices, record, &Question::Choice::record) > 0) {
                m_held.emplace(change.pattern, record);
            }
        }
        for (std::size_t at = 0; at < m_members.size(); ++at) {
            if (m_plan.quantifiers[at].pattern == change.pattern) {
                change.adds ? void(m_members[at].add(change, m_evaluator)) : m_members[at].remove(change.seat);
            }
        }
    }

    const RulePlan& m_plan;
    const Question& m_question;
    Intake m_intake;
    Windows m_windows;
    /// Keeps alive the contexts that leave after the change in question.
    Changes m_latest;
    Evaluator m_evaluator;
    std::vector<Members> m_members;
    std::vector<std::map<qint64, const Context*>> m_contents;
    std::set<std::pair<int, qint64>> m_held;
};

class Explainer {
public:
    Explainer(const RulePlan& plan, const Question& question, const Replay& replay, const Progress& progress)
        : m_plan(plan), m_question(question), m_replay(replay), m_evaluation(plan, replay.members(), 0, progress) {}

    Explanation of(const Formula& formula) {
        if (formula.isQuantifier()) {
            return ofQuantifier(formula);
        }
        Explanation result{.formula = headOf(formula)};
        for (const Formula& operand : formula.operands) {
            result.operands.push_back(of(operand));
        }
        const auto truth = [&](std::size_t operand) { return result.operands[operand].truth; };
        switch (formula.kind) {
        case Formula::Kind::And:
            result.truth = truth(0) && truth(1);
            break;
        case Formula::Kind::Or:
            result.truth = truth(0) || truth(1);
            break;
        case Formula::Kind::Implies:
            result.truth = !truth(0) || truth(1);
            break;
        case Formula::Kind::Not:
            result.truth = !truth(0);
            break;
        default:
            result.truth = m_evaluation.evaluator().holds(*m_plan.calls.at(&formula));
            result.detail = fieldsOf(formula);
        }
        return result;
    }

private:
    QString fieldsOf(const Formula& call) {
        QStringList values;
        for (const Expression* field : fieldsReadBy(m_plan.calls.at(&call))) {
            const Value value = m_evaluation.evaluator().value(*field);
            const QString name = m_plan.variables[m_plan.quantifier((*field)[0].variable).name] + u'.' +
                                 toQString((*field)[1].constant.text());
            values << (value.isMissing() ? Tr::tr("%1 is missing").arg(name) : name + " = " + toQString(value.text()));
        }
        return values.join(", ");
    }

    Explanation ofQuantifier(const Formula& formula) {
        const int index = m_plan.quantifierOf.at(&formula);
        const Quantifier& quantifier = m_plan.quantifier(index);
        const auto& contents = m_replay.contentsOf(quantifier.pattern);
        // Pushing negations down turns a forall into an exists, but leaves its witnesses the same.
        const bool isExists = formula.kind == Formula::Kind::Exists;
        std::map<qint64, const Context*> witnesses;
        m_evaluation.any(quantifier.forward, [&](Seat) {
            const Context* member = m_evaluation.evaluator().bound(index);
            if (m_evaluation.isWitness(index)) {
                witnesses.emplace(member->record->number, member);
            }
            return false;
        });
        Explanation result{.formula = headOf(formula), .truth = witnesses.empty() != isExists};
        const QString tally =
            (isExists ? Tr::plural("the condition is met by %1 of %Ln {record|records}", std::ssize(contents))
                      : Tr::plural("the condition fails for %1 of %Ln {record|records}", std::ssize(contents)))
                .arg(QLocale().toString(qint64(witnesses.size())));

        const auto chosen = chosenFor(formula, contents, witnesses);
        if (chosen && !contents.contains(*chosen)) {
            result.detail = m_replay.everHeld(quantifier.pattern, *chosen)
                                ? Tr::tr("the record chosen for %1 has already left the window %2; %3")
                                : Tr::tr("the record chosen for %1 does not belong to %2; %3");
            result.detail = result.detail.arg(formula.name, formula.pattern, tally);
        } else if (contents.empty()) {
            result.detail = Tr::tr("%1 contains no records").arg(formula.pattern);
        } else {
            const Context* shown =
                chosen ? contents.at(*chosen) : (witnesses.empty() ? contents : witnesses).rbegin()->second;
            result.detail =
                (chosen ? Tr::tr("the record chosen for %1 is %2; %3") : Tr::tr("%3; the example shown for %1 is %2"))
                    .arg(formula.name, shown->record->place(), tally);
            m_evaluation.evaluator().bind(index, shown);
            result.operands.push_back(of(formula.operands[0]));
        }
        return result;
    }

    /// Quantifiers side by side may share a name, and each then takes the choice that fits it best.
    std::optional<qint64> chosenFor(const Formula& formula, const std::map<qint64, const Context*>& contents,
                                    const std::map<qint64, const Context*>& witnesses) const {
        const auto fit = [&](qint64 record) { return witnesses.count(record) + contents.count(record); };
        std::optional<qint64> best;
        for (const Question::Choice& choice : m_question.choices) {
            if (choice.variable == formula.name && (!best || fit(choice.record) > fit(*best))) {
                best = choice.record;
            }
        }
        return best;
    }

    const RulePlan& m_plan;
    const Question& m_question;
    const Replay& m_replay;
    Evaluation m_evaluation;
};

/// The records up to the last that was chosen, or all of them.
std::span<const RecordPointer> recordsInQuestion(const Records& records, const Question& question, DataKind kind) {
    std::size_t count = 0;
    for (const Question::Choice& choice : question.choices) {
        const auto found = std::ranges::lower_bound(records, choice.record, {}, &Record::number);
        if (found == records.end() || (*found)->number != choice.record) {
            throw Error(question.after ? Tr::tr("This finding cannot be explained, because the records from that time "
                                                "are no longer in memory.")
                                       : Tr::tr("There is no record %1.").arg(choice.record + 1));
        }
        count = std::max(count, std::size_t(found - records.begin()) + 1);
    }
    const bool takesAll = question.after || question.choices.empty() || kind == DataKind::Tables;
    return std::span(records).first(takesAll ? records.size() : count);
}

} // namespace

Question questionOn(const RuleResult& rule, const Finding& finding) {
    Question question{.rule = rule.id, .after = finding.seenAfter, .unreadable = finding.unreadable};
    for (const Finding::Bound& bound : finding.records) {
        question.choices.push_back({rule.variables[bound.variable], bound.record->number});
    }
    return question;
}

Explanation explain(const Program& program, const Data& data, const Question& question, const Progress& progress) {
    const int rule = program.findRule(question.rule);
    if (rule == none) {
        throw Error(Tr::tr("There is no rule called %1.").arg(question.rule));
    }
    const RulePlan& plan = program.rules()[std::size_t(rule)];
    for (const Question::Choice& choice : question.choices) {
        if (!plan.variables.contains(choice.variable)) {
            throw Error(Tr::tr("The rule %1 has no variable called %2. Its variables are: %3.")
                            .arg(question.rule, choice.variable, plan.variables.join(", ")));
        }
    }
    if (plan.sets) {
        return explainOverData(program, plan, data, question, progress);
    }
    const auto replayed = recordsInQuestion(data.records, question, program.specification().kind);
    progress.begin(Tr::tr("Explaining the result"), qint64(replayed.size()));
    Replay replay(program, plan, question);
    replay.run(replayed, progress);
    replay.settle();
    return Explainer(plan, question, replay, progress).of(plan.rule->formula);
}

} // namespace lw::rules
