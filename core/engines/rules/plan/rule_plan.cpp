#include "core/engines/rules/plan/rule_plan.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::rules {
namespace {

void collectVariables(const Formula& formula, QStringList& names) {
    if (formula.isQuantifier()) {
        names << formula.name;
    }
    for (const Formula& operand : formula.operands) {
        collectVariables(operand, names);
    }
}

class Normaliser {
public:
    Normaliser(RulePlan& plan, const Resolver& resolver, Expressions& expressions)
        : m_plan(plan), m_resolver(resolver), m_make(expressions) {}

    Step stepOf(const Formula& formula, bool negated) {
        switch (formula.kind) {
        case Formula::Kind::Not:
            return stepOf(formula.operands[0], !negated);
        case Formula::Kind::Call:
            return call(formula, negated);
        case Formula::Kind::Forall:
        case Formula::Kind::Exists:
            return quantifier(formula, negated);
        default:
            return connective(formula, negated);
        }
    }

    int add(const Step& step) {
        m_plan.steps.push_back(step);
        return int(m_plan.steps.size()) - 1;
    }

private:
    Error errorAt(const Formula& formula, const QString& cause) const {
        return {{m_plan.rule->location.file, formula.line}, cause};
    }

    int find(const QString& variable) const {
        const auto found = std::ranges::find_if(
            m_scope, [&](int each) { return m_plan.variables[m_plan.quantifier(each).name] == variable; });
        return found == m_scope.end() ? none : *found;
    }

    Step call(const Formula& formula, bool negated) {
        std::vector<int> variables;
        for (const QString& name : formula.arguments) {
            variables.push_back(find(name));
            if (variables.back() == none) {
                throw errorAt(
                    formula, Tr::tr("The variable %1 is not declared by an enclosing <forall> or <exists>.").arg(name));
            }
        }
        const Expression* test = m_resolver.call(formula, variables);
        m_plan.calls[&formula] = test;
        return {.test = negated ? m_make.make(Expression::Op::Not, boolType, {test}) : test};
    }

    Step connective(const Formula& formula, bool negated) {
        const bool isAnd = (formula.kind == Formula::Kind::And) != negated;
        const Step left = stepOf(formula.operands[0], negated != (formula.kind == Formula::Kind::Implies));
        const Step right = stepOf(formula.operands[1], negated);
        if (left.test && right.test) {
            return {.test = m_make.make(isAnd ? Expression::Op::And : Expression::Op::Or, boolType,
                                        {left.test, right.test})};
        }
        return {.kind = isAnd ? Step::Kind::And : Step::Kind::Or, .left = add(left), .right = add(right)};
    }

    Step quantifier(const Formula& formula, bool negated) {
        if (find(formula.name) != none) {
            throw errorAt(
                formula,
                Tr::tr(
                    "The variable %1 is already declared by an enclosing <forall> or <exists>. Give it another name.")
                    .arg(formula.name));
        }
        const int index = int(m_plan.quantifiers.size());
        if (index == limits::ruleQuantifiers) {
            throw errorAt(
                formula,
                Tr::tr("The rule has more than the limit of %1 quantifiers. Split it into several rules.").arg(index));
        }
        const int pattern = m_resolver.pattern(formula);
        for (const int outer : m_scope) {
            Quantifier& around = m_plan.quantifiers[std::size_t(outer)];
            around.repeatsInside = around.repeatsInside || around.pattern == pattern;
            if (outer == m_scope.back()) {
                around.inner.push_back(index);
            }
        }
        m_scope.push_back(index);
        m_plan.quantifierOf[&formula] = index;
        m_plan.quantifiers.push_back({.isExists = (formula.kind == Formula::Kind::Exists) != negated,
                                      .pattern = pattern,
                                      .name = int(m_plan.variables.indexOf(formula.name)),
                                      .path = m_scope,
                                      .forward = {index}});
        const int body = add(stepOf(formula.operands[0], negated));
        m_plan.quantifiers[std::size_t(index)].body = body;
        m_scope.pop_back();
        return {.kind = Step::Kind::Quantifier, .quantifier = index};
    }

    RulePlan& m_plan;
    const Resolver& m_resolver;
    Expressions& m_make;
    std::vector<int> m_scope;
};

/// Whether the step's links, while it stays false, can only gain members and never change their shape.
bool keepsShape(const RulePlan& plan, const Step& step, bool belowAnd) {
    if (step.kind == Step::Kind::Test) {
        return true;
    }
    if (step.kind == Step::Kind::Quantifier) {
        const Quantifier& quantifier = plan.quantifier(step.quantifier);
        return quantifier.isExists || (!belowAnd && keepsShape(plan, plan.step(quantifier.body), false));
    }
    belowAnd = belowAnd || step.kind == Step::Kind::And;
    return keepsShape(plan, plan.step(step.left), belowAnd) && keepsShape(plan, plan.step(step.right), belowAnd);
}

} // namespace

RulePlan normalise(const Rule& rule, const Resolver& resolver, Expressions& expressions) {
    RulePlan plan{.rule = &rule};
    collectVariables(rule.formula, plan.variables);
    plan.variables.removeDuplicates();
    plan.variables.sort();

    Normaliser normaliser(plan, resolver, expressions);
    plan.root = normaliser.add(normaliser.stepOf(rule.formula, false));

    std::ranges::transform(plan.quantifiers, std::back_inserter(plan.patterns), &Quantifier::pattern);
    std::ranges::sort(plan.patterns);
    plan.patterns.erase(std::ranges::unique(plan.patterns).begin(), plan.patterns.end());

    const Step& root = plan.step(plan.root);
    plan.batchesSafely = root.kind == Step::Kind::Quantifier && !plan.quantifier(root.quantifier).isExists &&
                         plan.patterns.size() == plan.quantifiers.size() && keepsShape(plan, root, false);
    return plan;
}

} // namespace lw::rules
