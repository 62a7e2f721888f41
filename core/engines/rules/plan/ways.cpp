// Chooses how to find a quantifier's records among some that do not change.
#include "core/base/mapped.h"
#include "core/engines/rules/plan/guards.h"

namespace lw::rules {
namespace {

constexpr std::size_t mostWays = 8;
/// Each term of a way has a bit in a mask.
constexpr std::size_t mostKeys = 32;

const Expression* ofAnyRecord(const Expression* expression, Expressions& make) {
    return make.rewritten(expression, [&](const Expression& part) {
        return part.op == Expression::Op::Variable ? make.variable(0) : nullptr;
    });
}

/// A test such as a.id < b.id only takes each pair one way round, so any other limit is worth more.
std::optional<Way::Limit> bestOf(const std::vector<Way::Limit>& limits, const std::vector<Way::Limit>& opposite,
                                 Expressions& make) {
    const auto worth = [&](const Way::Limit& limit) {
        const bool isBand = std::ranges::any_of(
            opposite, [&](const Way::Limit& other) { return other.own == limit.own && other.other == limit.other; });
        return isBand ? 2 : int(ofAnyRecord(limit.own, make) != ofAnyRecord(limit.other, make));
    };
    return limits.empty() ? std::nullopt : std::optional(*std::ranges::max_element(limits, {}, worth));
}

void findDifference(Way& way, const Guards& guards, int variable, VariableSet bound, Expressions& make) {
    for (const Guard& guard : guards) {
        const Reach equal = reachOf({{guard.test, true}}, variable, bound, make);
        if (!guard.value && !equal.keys.empty()) {
            way.differs = equal.keys.front();
            const auto isMissing = [&](const Expression* text) {
                return make.negation(make.call(*findBuiltin("has"), {text}));
            };
            const auto isRuledOut = [&](const Expression* first, const Expression* second) {
                return std::ranges::count(guards, Guard{make.both(isMissing(first), isMissing(second)), false}) > 0;
            };
            const auto [own, other] = *way.differs;
            way.missingAreAlike = own->type == textType && (isRuledOut(own, other) || isRuledOut(other, own));
            return;
        }
    }
}

Way wayOf(const Guards& guards, int variable, VariableSet bound, Expressions& make) {
    const Reach reach = reachOf(guards, variable, bound, make);
    Way way{reach.keys, bestOf(reach.uppers, reach.lowers, make), bestOf(reach.lowers, reach.uppers, make)};
    way.keys.resize(std::min(way.keys.size(), mostKeys));
    if (!way.upper || !way.lower) {
        findDifference(way, guards, variable, bound, make);
    }
    if (way.differs) {
        way.upper.reset();
        way.lower.reset();
    }
    return way;
}

/// Adds the guards of which one must hold for this one to.
void collectChoices(const Guard& guard, Guards& choices) {
    const Expression& test = *guard.test;
    if (test.op == Expression::Op::Not) {
        collectChoices({&test[0], !guard.value}, choices);
    } else if (test.op == (guard.value ? Expression::Op::Or : Expression::Op::And) && choices.size() <= mostWays) {
        collectChoices({&test[0], guard.value}, choices);
        collectChoices({&test[1], guard.value}, choices);
    } else {
        choices.push_back(guard);
    }
}

bool isNarrow(const Way& way) {
    return !way.keys.empty() || (way.upper && way.lower);
}

} // namespace

std::vector<Join::Key*> Way::terms() {
    std::vector<Join::Key*> all;
    all.reserve(keys.size() + 3);
    for (Join::Key& key : keys) {
        all.push_back(&key);
    }
    for (Join::Key* term : std::initializer_list<Join::Key*>{upper ? &*upper : nullptr, lower ? &*lower : nullptr,
                                                             differs ? &*differs : nullptr}) {
        if (term) {
            all.push_back(term);
        }
    }
    return all;
}

std::vector<const Expression*> Way::sides(const Expression* Join::Key::* side) const {
    Way copy = *this;
    return mapped<std::vector<const Expression*>>(copy.terms(), [&](const Join::Key* term) { return term->*side; });
}

Way Way::without(quint64 terms) const {
    const auto stays = [&] { return (std::exchange(terms, terms >> 1) & 1) == 0; };
    Way rest{.missingAreAlike = missingAreAlike};
    for (const Join::Key& key : keys) {
        if (stays()) {
            rest.keys.push_back(key);
        }
    }
    rest.upper = upper && stays() ? upper : std::nullopt;
    rest.lower = lower && stays() ? lower : std::nullopt;
    rest.differs = differs && stays() ? differs : std::nullopt;
    return rest;
}

std::vector<Way> waysOf(const Guards& guards, int variable, VariableSet bound, Expressions& make) {
    const Way common = wayOf(guards, variable, bound, make);
    for (const Guard& guard : guards) {
        Guards choices;
        collectChoices(guard, choices);
        if (choices.size() < 2 || choices.size() > mostWays) {
            continue;
        }
        const auto ways = mapped<std::vector<Way>>(choices, [&](const Guard& choice) {
            Guards all = guardsOf(*choice.test, choice.value);
            all.insert(all.end(), guards.begin(), guards.end());
            return wayOf(all, variable, bound, make);
        });
        const auto gains = [&](const Way& way) {
            return isNarrow(common) ? way.keys.size() > common.keys.size() : isNarrow(way);
        };
        if (std::ranges::all_of(ways, gains)) {
            return ways;
        }
    }
    return {common};
}

} // namespace lw::rules
