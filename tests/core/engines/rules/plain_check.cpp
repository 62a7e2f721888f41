#include "tests/core/engines/rules/plain_check.h"

#include "core/engines/rules/language/evaluator.h"

#include <set>

namespace lw::test {
namespace {

using PlainLink = std::set<std::pair<QString, std::string>>;
using PlainLinks = std::set<PlainLink>;

struct PlainValue {
    bool truth = true;
    PlainLinks links;
};

PlainLinks times(const PlainLinks& first, const PlainLinks& second) {
    PlainLinks all = first.empty() ? second : second.empty() ? first : PlainLinks();
    for (const PlainLink& left : first) {
        for (PlainLink right : second) {
            right.insert(left.begin(), left.end());
            all.insert(right);
        }
    }
    return all;
}

/// An and if `decisive` is false, and an or if it is true.
PlainValue connect(const PlainValue& left, const PlainValue& right, bool decisive) {
    if (left.truth != decisive && right.truth != decisive) {
        return {!decisive, times(left.links, right.links)};
    }
    PlainValue result{decisive};
    for (const PlainValue* side : {&left, &right}) {
        if (side->truth == decisive) {
            result.links.insert(side->links.begin(), side->links.end());
        }
    }
    return result;
}

class PlainCheck {
public:
    explicit PlainCheck(const rules::Program& program) : m_program(program), m_contents(program.patterns().size()) {}

    void take(const rules::RecordPointer& record) {
        const rules::Context context{.record = record};
        if (!record->time) {
            takeChange(context);
            return;
        }
        expire(*record->time);
        for (std::size_t index = 0; index < m_contents.size(); ++index) {
            const rules::PatternPlan& plan = m_program.patterns()[index];
            m_evaluator.bind(0, &context);
            if (!m_evaluator.holds(*plan.matcher)) {
                continue;
            }
            if (plan.pattern->freshness == rules::Pattern::Freshness::Time) {
                m_deadlines.emplace(*record->time + plan.pattern->extent, plan.pattern->id.mid(4), index,
                                    record->number);
            } else if (qint64(m_contents[index].size()) == plan.pattern->extent) {
                remove(index, m_contents[index].front().record->contextId());
            }
            add(index, context);
        }
    }

    void expire(qint64 now) {
        while (!m_deadlines.empty() && std::get<0>(*m_deadlines.begin()) <= now) {
            const auto [deadline, name, index, number] = m_deadlines.extract(m_deadlines.begin()).value();
            remove(index, "ctx_" + std::to_string(number));
        }
    }

    QStringList lines() const { return {m_lines.begin(), m_lines.end()}; }

private:
    void takeChange(const rules::Context& context) {
        const rules::Record& record = *context.record;
        const auto index = std::size_t(m_program.findPattern(rules::toQString(record.group)));
        if (record.edit != rules::Record::Edit::Add) {
            remove(index, record.id);
        }
        const auto hasId = [&](const rules::Context& each) { return each.record->id == record.id; };
        if (record.edit != rules::Record::Edit::Delete && std::ranges::none_of(m_contents[index], hasId)) {
            add(index, context);
        }
    }

    void add(std::size_t index, const rules::Context& context) {
        m_contents[index].push_back(context);
        checkRulesOver(index);
    }

    void remove(std::size_t index, const std::string& id) {
        std::erase_if(m_contents[index], [&](const auto& each) { return each.record->contextId() == id; });
        checkRulesOver(index);
    }

    void checkRulesOver(std::size_t index) {
        for (const rules::RulePlan& plan : m_program.rules()) {
            if (std::ranges::count(plan.patterns, int(index)) == 0) {
                continue;
            }
            const PlainValue root = valueOf(plan.rule->formula, plan);
            for (const PlainLink& link : root.links) {
                QStringList parts;
                for (const auto& [variable, id] : link) {
                    parts << u'(' + variable + u',' + rules::toQString(id) + u')';
                }
                m_lines.insert(plan.rule->id + (root.truth ? "(SATISFIED,{" : "(VIOLATED,{") + parts.join(u',') + "})");
            }
        }
    }

    PlainValue valueOf(const rules::Formula& formula, const rules::RulePlan& plan) {
        using enum rules::Formula::Kind;
        if (formula.kind == Call) {
            return {m_evaluator.holds(*plan.calls.at(&formula))};
        }
        if (formula.isQuantifier()) {
            const bool decisive = formula.kind == Exists;
            PlainValue result{!decisive};
            for (const rules::Context& context : m_contents[std::size_t(m_program.findPattern(formula.pattern))]) {
                m_evaluator.bind(plan.quantifierOf.at(&formula), &context);
                if (const PlainValue body = valueOf(formula.operands[0], plan); body.truth == decisive) {
                    result.truth = decisive;
                    result.links.merge(times({{{formula.name, context.record->printedId()}}}, body.links));
                }
            }
            return result;
        }
        PlainValue left = valueOf(formula.operands[0], plan);
        left.truth = left.truth != (formula.kind == Not || formula.kind == Implies);
        return formula.kind == Not ? left : connect(left, valueOf(formula.operands[1], plan), formula.kind != And);
    }

    const rules::Program& m_program;
    rules::Evaluator m_evaluator;
    std::vector<std::vector<rules::Context>> m_contents;
    std::set<std::tuple<qint64, QString, std::size_t, qint64>> m_deadlines;
    std::set<QString> m_lines;
};

} // namespace

QStringList plainCheck(const rules::Program& program, const rules::Data& data) {
    PlainCheck check(program);
    for (const rules::RecordPointer& record : data.records) {
        check.take(record);
    }
    check.expire(data.records.back()->time.value_or(0) + 24 * 60 * 60 * 1000);
    return check.lines();
}

} // namespace lw::test
