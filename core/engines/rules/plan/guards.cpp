#include "core/engines/rules/plan/guards.h"

namespace lw::rules {
namespace {

/// What follows from knowing both, or from knowing that one of them holds.
Guards combined(Guards first, const Guards& second, bool both) {
    const auto isIn = [](const Guards& guards, const Guard& guard) { return std::ranges::count(guards, guard) > 0; };
    if (!both) {
        std::erase_if(first, [&](const Guard& guard) { return !isIn(second, guard); });
        return first;
    }
    for (const Guard& guard : second) {
        if (first.size() < mostGuards && !isIn(first, guard)) {
            first.push_back(guard);
        }
    }
    return first;
}

Guards guardsOfStep(const RulePlan& plan, const Step& step, bool value) {
    if (step.kind == Step::Kind::Test) {
        return guardsOf(*step.test, value);
    }
    if (step.kind != Step::Kind::Quantifier) {
        return combined(guardsOfStep(plan, plan.step(step.left), value),
                        guardsOfStep(plan, plan.step(step.right), value), (step.kind == Step::Kind::And) == value);
    }
    const Quantifier& inner = plan.quantifier(step.quantifier);
    if (inner.isExists != value) {
        return {};
    }
    // It has a witness, so what that asks of the variables around it holds.
    Guards guards = guardsOfStep(plan, plan.step(inner.body), value);
    std::erase_if(guards, [&](const Guard& guard) { return (guard.test->variables & only(step.quantifier)) != 0; });
    return guards;
}

Lookup lookupBy(Join join, int quantifier, RulePlan& plan) {
    if (join.isEmpty()) {
        return {quantifier};
    }
    std::vector<Join>& joins = plan.quantifiers[std::size_t(quantifier)].joins;
    joins.push_back(std::move(join));
    return {quantifier, int(joins.size()) - 1};
}

/// Follows joins from the innermost quantifier of the path towards the outermost. Without a chain of them, every
/// member of the outermost may be affected.
std::vector<Lookup> backwardLookups(std::vector<int> path, const Guards& guards, RulePlan& plan, Expressions& make) {
    const int outermost = path.front();
    VariableSet bound = only(path.back());
    path.pop_back();
    std::vector<std::pair<int, Join>> chain;
    while ((bound & only(outermost)) == 0) {
        const auto next =
            std::ranges::find_if(path, [&](int each) { return !joinOf(guards, each, bound, make).isEmpty(); });
        if (next == path.end()) {
            return {Lookup{outermost}};
        }
        chain.emplace_back(*next, joinOf(guards, *next, bound, make));
        bound |= only(*next);
        path.erase(next);
    }
    std::vector<Lookup> lookups;
    lookups.reserve(chain.size());
    for (auto& [quantifier, join] : chain) {
        lookups.push_back(lookupBy(std::move(join), quantifier, plan));
    }
    return lookups;
}

} // namespace

Guards guardsOf(const Expression& test, bool value) {
    if (test.op == Expression::Op::Not) {
        return guardsOf(test[0], !value);
    }
    const bool isAnd = test.op == Expression::Op::And;
    // A foreign function could throw on a record that the written order of tests keeps from it.
    Guards whole = test.callsForeign ? Guards() : Guards{{&test, value}};
    if (!isAnd && test.op != Expression::Op::Or) {
        return whole;
    }
    const bool both = isAnd == value;
    return combined(combined(guardsOf(test[0], value), guardsOf(test[1], value), both), both ? Guards() : whole, true);
}

const Expression* filterOf(const Guards& guards, int variable, Expressions& make) {
    const Expression* filter = nullptr;
    for (const Guard& guard : guards) {
        if ((guard.test->variables & ~only(variable)) == 0) {
            const Expression* test = guard.value ? guard.test : make.make(Expression::Op::Not, boolType, {guard.test});
            filter = filter ? make.make(Expression::Op::And, boolType, {filter, test}) : test;
        }
    }
    return filter;
}

void planLookups(RulePlan& plan, DataKind kind, Expressions& expressions) {
    std::vector<Guards> guards;
    for (Quantifier& quantifier : plan.quantifiers) {
        const int index = quantifier.path.back();
        guards.push_back(guardsOfStep(plan, plan.step(quantifier.body), quantifier.isExists));
        quantifier.filter = filterOf(guards.back(), index, expressions);
        if (quantifier.isOutermost()) {
            continue;
        }
        Guards alongPath;
        VariableSet around = 0;
        for (const int each : quantifier.path) {
            std::ranges::copy(guards[std::size_t(each)], std::back_inserter(alongPath));
            around |= each == index ? 0 : only(each);
        }
        quantifier.forward = lookupBy(joinOf(guards.back(), index, around, expressions), index, plan);
        if (kind == DataKind::Tables && joinOf(guards.back(), index, around, expressions).bands.empty()) {
            quantifier.ways = waysOf(guards.back(), index, around, expressions);
            if (const Way& first = quantifier.ways.front();
                quantifier.ways.size() == 1 && !first.upper && !first.lower && !first.differs) {
                quantifier.ways.clear();
            }
        }
        quantifier.backward = backwardLookups(quantifier.path, alongPath, plan, expressions);
    }
}

} // namespace lw::rules
