#include "tests/core/engines/rules/plain_sets.h"

#include "core/engines/rules/language/evaluator.h"
#include "core/engines/rules/sets/judge.h"

#include <cmath>
#include <set>

namespace lw::test {
namespace {

using rules::Expression;
using rules::Value;

struct Known {
    Value value;
    rules::Doubt doubt = rules::noDoubt;

    bool is(bool truth) const { return doubt == rules::noDoubt && value.truth() == truth; }
};

QStringList withCounts(QStringList lines, qint64 checked, qint64 skipped) {
    lines.sort();
    return lines << QStringLiteral("checked %1, skipped %2").arg(checked).arg(skipped);
}

class PlainSets {
public:
    PlainSets(const rules::SetPlan& plan, const rules::Data& data) : m_plan(plan) {
        for (const rules::SharedTable& table : data.sets) {
            m_tables[table->name()] = table.get();
            for (const double time : table->times()) {
                m_end = std::max(m_end, time);
            }
        }
    }

    QStringList run() {
        const Expression& root = *m_plan.root;
        if (root.isOver(Expression::Fold::Each)) {
            judgeGroups(root);
        } else if (root.isOver(Expression::Fold::All)) {
            forEachRow(root, [&] { judgeRow(root); });
        } else {
            judgeWhole(root);
        }
        return withCounts(m_lines, m_checked, m_skipped);
    }

private:
    const rules::DataTable& tableOf(int variable) const { return *m_tables.at(m_plan.variable(variable).data); }
    std::size_t rowOf(int variable) const { return m_rows.at(std::size_t(variable)); }
    double timeOf(int variable) const { return tableOf(variable).times()[rowOf(variable)]; }
    QString numberOf(int variable) const { return QString::number(tableOf(variable).record(rowOf(variable))->number); }
    const rules::DataColumn* columnOf(const Expression& field) const {
        return &tableOf(field[0].variable).column(rules::toQString(field[1].constant.text()));
    }

    void forEachRow(const Expression& over, const std::function<void()>& visit) {
        for (std::size_t row = 0; row < tableOf(over.variable).rowCount(); ++row) {
            m_rows.at(std::size_t(over.variable)) = row;
            visit();
        }
    }

    void judgeWhole(const Expression& root) {
        qint64 count = 0;
        if (root.isOver(Expression::Fold::Exists)) {
            forEachRow(root, [&] { count += of(root[0]).is(true) ? 1 : 0; });
        } else {
            count = qint64(tableOf(0).rowCount());
        }
        const Known holds = count == 0 && root.op == Expression::Op::Over ? Known{Value(true)} : of(root);
        (holds.doubt == rules::noDoubt ? m_checked : m_skipped) = count;
        m_lines += holds.is(false) ? QStringList{""} : QStringList();
    }

    void judgeRow(const Expression& root) {
        if (const Known isMember = of(root[0]); !isMember.is(true)) {
            m_skipped += isMember.doubt == rules::stillOpen ? 1 : 0;
            return;
        }
        const Known holds = of(root[1]);
        const bool isSkipped = holds.is(true) ? m_plan.gaps && of(*m_plan.gaps).is(true)
                                              : !holds.is(false) && holds.doubt != rules::unreadableIn(root.variable);
        ++(isSkipped ? m_skipped : m_checked);
        if (holds.is(false)) {
            addBindings(root[1], numberOf(root.variable));
        }
    }

    void addBindings(const Expression& rest, const QString& line) {
        if (rest.isOver(Expression::Fold::Previous)) {
            previous(rest);
            addBindings(rest[1], line + u' ' + numberOf(rest.variable));
        } else if (rest.isOver(Expression::Fold::All)) {
            forEachRow(rest, [&] {
                if (of(rest[0]).is(true) && of(rest[1]).is(false)) {
                    addBindings(rest[1], line + u' ' + numberOf(rest.variable));
                }
            });
        } else {
            m_lines << line;
        }
    }

    /// Returns none if a key is in doubt.
    std::optional<std::string> keysOf(const Expression& over) {
        std::string bytes;
        for (const Expression* key : std::span(over.operands).subspan(2)) {
            if (const Known value = of(*key);
                value.doubt != rules::noDoubt || !appendKey(bytes, key->type, value.value)) {
                return std::nullopt;
            }
        }
        return bytes;
    }

    void judgeGroups(const Expression& root) {
        std::set<std::string> reported;
        forEachRow(root, [&] {
            if (of(root[0]).is(true)) {
                const auto keys = keysOf(root);
                const Known holds = keys ? of(root[1]) : Known{{}, rules::stillOpen};
                ++(holds.doubt == rules::noDoubt ? m_checked : m_skipped);
                if (holds.is(false) && reported.insert(*keys).second) {
                    m_lines << numberOf(root.variable);
                }
            }
        });
    }

    static Known joined(Known left, Known right, bool decisive) {
        return left.is(decisive) || right.is(decisive) ? Known{Value(decisive)}
                                                       : Known{Value(!decisive), std::max(left.doubt, right.doubt)};
    }

    static Known quantity(std::string_view text, rules::Doubt empty) {
        const double number = rules::numberIn(text);
        return {Value(number), rules::Doubt(std::isnan(number) ? empty + (rules::isUnreadable(number) ? 1 : 0) : 0)};
    }

    Known key(const Expression& key) {
        const QString label = rules::toQString(key.label);
        const rules::ColumnType other = m_tables.at(label.section(u'\n', 0, 0))->column(label.section(u'\n', 1)).type();
        rules::KeyScratch scratch{};
        const int variable = key[0][0].variable;
        const std::string_view bytes =
            columnOf(key[0])->key(rowOf(variable), keyTypeOf(columnOf(key[0])->type(), other), scratch);
        return {m_arena.keep(std::string(bytes)), bytes.empty() ? rules::emptyIn(variable) : rules::noDoubt};
    }

    bool isWithin(const Expression& window) const {
        const bool isAfter = window.side() == Expression::Side::After;
        const int first = window[isAfter ? 1 : 0].variable;
        const int second = window[isAfter ? 0 : 1].variable;
        const bool isInOrder =
            &tableOf(first) == &tableOf(second) ? rowOf(first) < rowOf(second) : timeOf(first) <= timeOf(second);
        return isInOrder &&
               (std::isinf(window.constant.number()) || timeOf(second) - timeOf(first) <= window.constant.number());
    }

    Known of(const Expression& expression) {
        using Op = Expression::Op;
        switch (expression.op) {
        case Op::Constant:
            return {expression.constant};
        case Op::Field: {
            const std::string_view text = columnOf(expression)->text(rowOf(expression[0].variable));
            return {Value(text), text.empty() ? rules::emptyInAny(expression.variables) : rules::noDoubt};
        }
        case Op::Key:
            return key(expression);
        case Op::And:
        case Op::Or:
            return joined(of(expression[0]), of(expression[1]), expression.op == Op::Or);
        case Op::Choose: {
            const Known condition = of(expression[0]);
            return condition.doubt == rules::noDoubt ? of(expression[condition.is(true) ? 1 : 2]) : condition;
        }
        case Op::Within:
            return {Value(isWithin(expression))};
        case Op::Lacks:
            return {Value(of(expression[0]).doubt >= rules::emptyIn(expression.variable))};
        case Op::Over:
            return expression.isOver(Expression::Fold::Previous) ? previous(expression)
                   : expression.type == rules::boolType          ? quantified(expression)
                                                                 : aggregated(expression);
        default:
            return applied(expression);
        }
    }

    Known applied(const Expression& expression) {
        rules::Doubt doubt = expression.op == Expression::Op::Doubt ? rules::stillOpen : rules::noDoubt;
        std::deque<Expression> constants;
        Expression alone{.op = expression.op, .type = expression.type, .builtin = expression.builtin};
        for (const Expression* operand : expression.operands) {
            const Known known = of(*operand);
            doubt = std::max(doubt, known.doubt);
            alone.operands.push_back(
                &constants.emplace_back(Expression{.type = operand->type, .constant = known.value}));
        }
        if (expression.calls("has") && doubt != rules::stillOpen) {
            const bool isText = columnOf(expression[0])->type() <= rules::ColumnType::Text;
            return {Value(doubt == rules::noDoubt && (isText || !rules::meansEmpty(alone[0].constant.text())))};
        }
        if (doubt != rules::noDoubt) {
            return {{}, doubt};
        }
        if (expression.op == Expression::Op::ToNumber) {
            return quantity(alone[0].constant.text(), rules::emptyInAny(expression.variables));
        }
        return {m_evaluator.value(alone)};
    }

    bool isOpen(const Expression& condition) const {
        if (condition.op == Expression::Op::And) {
            return isOpen(condition[0]) || isOpen(condition[1]);
        }
        return condition.op == Expression::Op::Within && condition.side() == Expression::Side::After &&
               timeOf(condition[1].variable) + condition.constant.number() > m_end;
    }

    /// The greatest doubt among the parts that depend only on the records around a quantifier.
    rules::Doubt blameIn(const Expression& part, rules::VariableSet outer, bool isWhole = true) {
        if ((part.variables & outer) == 0 || part.op == Expression::Op::Variable) {
            return rules::stillOpen;
        }
        rules::Doubt doubt = rules::stillOpen;
        if (!isWhole && (part.variables & ~outer) == 0) {
            return std::max(doubt, of(part).doubt);
        }
        for (const Expression* operand : part.operands) {
            doubt = std::max(doubt, blameIn(*operand, outer, false));
        }
        return doubt;
    }

    static bool isDoubtOfOthers(Known known, const Expression& over) {
        return known.doubt != rules::noDoubt && known.doubt < rules::emptyIn(over.variable);
    }

    Known quantified(const Expression& over) {
        const bool isExists = over.isOver(Expression::Fold::Exists);
        bool hasWitness = false;
        bool isDoubted = isOpen(over[0]);
        forEachRow(over, [&] {
            if (const Known isMember = of(over[0]); !isMember.is(false) && keysOf(over)) {
                Known body = of(over[1]);
                body.value = Value(body.value.truth() == isExists);
                const Known match = joined(isMember, body, false);
                hasWitness = hasWitness || match.is(true);
                isDoubted = isDoubted || isDoubtOfOthers(match, over);
            }
        });
        return {Value(hasWitness == isExists),
                isDoubted && !hasWitness ? blameIn(over, over.variables) : rules::noDoubt};
    }

    /// Leaves the variable bound to the previous record.
    Known previous(const Expression& over) {
        std::optional<std::size_t> nearest;
        bool isDoubted = false;
        forEachRow(over, [&] {
            const Known match = of(over[0]);
            nearest = match.is(true) ? rowOf(over.variable) : nearest;
            isDoubted = isDoubted || isDoubtOfOthers(match, over);
        });
        if (!nearest) {
            return {Value(true), isDoubted ? blameIn(over, over.variables) : rules::noDoubt};
        }
        m_rows.at(std::size_t(over.variable)) = *nearest;
        const Known body = of(over[1]);
        const int later = (*m_plan.searchOf(over).window)[1].variable;
        return {body.value, body.doubt >= rules::emptyIn(over.variable) ? rules::emptyIn(later) : body.doubt};
    }

    Known aggregated(const Expression& over) {
        using enum Expression::Fold;
        std::vector<Value> terms;
        bool isDoubted = isOpen(over[0]);
        bool isSpoilt = false;
        forEachRow(over, [&] {
            const Known isMember = of(over[0]);
            const Known term = isMember.is(true) ? of(over[1]) : Known();
            isDoubted = isDoubted || isDoubtOfOthers(isMember, over) || isDoubtOfOthers(term, over);
            isSpoilt = isSpoilt || (term.doubt == rules::unreadableIn(over.variable) && !over.isOver(Distinct));
            if (isMember.is(true) && term.doubt == rules::noDoubt) {
                terms.push_back(term.value);
            }
        });
        if (isDoubted || isSpoilt || (terms.empty() && over.fold() >= Min && over.fold() <= Avg)) {
            return {{}, isDoubted ? blameIn(over, over.variables) : rules::emptyInAny(over.variables)};
        }
        std::set<QString> different;
        double sum = 0;
        for (const Value term : terms) {
            different.insert(textOf(over[1].type, term));
            sum += term.number();
        }
        if (over.isOver(Min) || over.isOver(Max)) {
            return {over.isOver(Min) ? std::ranges::min(terms, {}, &Value::number)
                                     : std::ranges::max(terms, {}, &Value::number)};
        }
        const auto count = double(over.isOver(Distinct) ? different.size() : terms.size());
        return {Value(over.isOver(Sum) ? sum : over.isOver(Avg) ? sum / count : count)};
    }

    const rules::SetPlan& m_plan;
    std::map<QString, const rules::DataTable*> m_tables;
    double m_end = -qInf();
    std::array<std::size_t, limits::ruleQuantifiers> m_rows{};
    rules::Arena m_arena;
    rules::Evaluator m_evaluator;
    QStringList m_lines;
    qint64 m_checked = 0;
    qint64 m_skipped = 0;
};

} // namespace

QStringList plainSetCheck(const rules::RulePlan& plan, const rules::Data& data) {
    return PlainSets(*plan.sets, data).run();
}

QStringList digestOf(const rules::RuleResult& rule) {
    QStringList lines;
    for (const rules::Finding& finding : rule.findings) {
        QStringList numbers;
        for (const rules::Finding::Bound& bound : finding.records) {
            numbers << QString::number(bound.record->number);
        }
        if (finding.unreadable.isEmpty()) {
            lines << (finding.groupSize > 0 ? numbers.first() : numbers.join(u' '));
        }
    }
    return withCounts(lines, rule.checked, rule.skipped);
}

} // namespace lw::test
