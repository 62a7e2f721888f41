#pragma once

#include "core/engines/rules/language/expression.h"
#include "core/engines/rules/rule.h"

#include <map>
#include <optional>

namespace lw::rules {

/// Stands for no step, quantifier or join.
constexpr int none = -1;

/// A part of a formula whose negations have been pushed down to its tests. A part without quantifiers is one test.
struct Step {
    enum class Kind : quint8 { Test, And, Or, Quantifier };

    Kind kind = Kind::Test;
    const Expression* test = nullptr;
    int left = none;
    int right = none;
    int quantifier = none;
};

/// What an index can tell of the members that go with the contexts bound so far. It may let through too many, and
/// never too few. `own` depends only on the member, and `other` only on variables that are bound.
struct Join {
    struct Key {
        const Expression* own = nullptr;
        const Expression* other = nullptr;
    };
    /// own - other lies between low and high, but for rounding.
    struct Band {
        const Expression* own = nullptr;
        const Expression* other = nullptr;
        double low = 0;
        double high = 0;
    };
    static constexpr std::size_t mostBands = 3;

    std::vector<Key> keys;
    std::vector<Band> bands;
    /// Whether NaN on either side of a band lets the pair through, as in !(distance > 5).
    bool admitsNaN = false;

    bool isEmpty() const { return keys.empty() && bands.empty(); }
};

/// What an index over records that do not change can tell. Like a Join it may let through too many, and never too few.
struct Way {
    /// `own` is at most, or at least, `other` plus the offset, but for rounding.
    struct Limit : Join::Key {
        double offset = 0;
        bool admitsNaN = false;
    };

    std::vector<Join::Key> keys;
    /// Together they find a point between two values, or an interval that holds a point or meets another.
    std::optional<Limit> upper;
    std::optional<Limit> lower;
    /// The two must not be equal.
    std::optional<Join::Key> differs;
    /// Whether they must not both be missing either.
    bool missingAreAlike = false;

    /// Returns the keys, and then the limits and the difference that it has, in the order above.
    std::vector<Join::Key*> terms();
    std::vector<const Expression*> sides(const Expression* Join::Key::* side) const;
    /// Returns it without the terms whose bits are set.
    Way without(quint64 terms) const;
    /// Whether it finds few of many records, as far as the rule alone can tell.
    bool isSelective() const { return !keys.empty() || (upper && lower) || differs; }
};

/// A way to go through a quantifier's members: by one of its joins, or all of them.
struct Lookup {
    int quantifier = none;
    int join = none;
};

/// Its index in the rule is also its variable in expressions. A witness is a member that decides it: one for which
/// the body of an exists is true, or that of a forall is false.
struct Quantifier {
    bool isExists = false;
    int pattern = 0;
    /// Among RulePlan::variables.
    int name = 0;
    int body = none;
    /// The quantifiers that it lies in, outermost first, and then itself.
    std::vector<int> path;
    /// The quantifiers that lie directly in it.
    std::vector<int> inner;
    /// Whether a quantifier anywhere in it has the same pattern.
    bool repeatsInside = false;

    /// What a record must pass to ever be a witness. May be null.
    const Expression* filter = nullptr;
    std::vector<Join> joins;
    /// Finds the possible witnesses, given the variables around it.
    Lookup forward;
    /// Leads from one of its members to those of the outermost quantifier on which that member may bear.
    std::vector<Lookup> backward;
    /// For tables, these take the place of `forward` where they can do more. A witness is found by at least one.
    std::vector<Way> ways;

    bool isOutermost() const { return path.size() == 1; }
};

struct SetPlan;

/// A rule, made ready to be checked.
struct RulePlan {
    const Rule* rule = nullptr;
    std::vector<Step> steps;
    int root = none;
    std::vector<Quantifier> quantifiers;
    /// The variables' names, sorted. Quantifiers side by side may share one.
    QStringList variables;
    /// The patterns that it mentions, in file order.
    std::vector<int> patterns;
    /// Whether it may be checked once for a run of lowering changes and a run of raising ones.
    bool batchesSafely = false;
    /// Changes with anything that bears on its result.
    std::size_t signature = 0;
    /// This is set for a rule over data, which has no steps, quantifiers or patterns, and whose formula is one call.
    std::shared_ptr<const SetPlan> sets;

    /// What became of the written formula's parts.
    std::map<const Formula*, const Expression*> calls;
    std::map<const Formula*, int> quantifierOf;

    const Step& step(int index) const { return steps[std::size_t(index)]; }
    const Quantifier& quantifier(int index) const { return quantifiers[std::size_t(index)]; }
};

/// Finds the pattern that a quantifier names, and the expression for a call on the given variables. Both throw Error.
struct Resolver {
    std::function<int(const Formula&)> pattern;
    std::function<const Expression*(const Formula&, const std::vector<int>&)> call;
};

/// The rule's steps and quantifiers, without filters and joins. Throws Error at an unbound or shadowed variable.
RulePlan normalise(const Rule& rule, const Resolver& resolver, Expressions& expressions);

} // namespace lw::rules
