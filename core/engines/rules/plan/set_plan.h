#pragma once

#include "core/engines/rules/language/inliner.h"
#include "core/engines/rules/language/specification.h"
#include "core/engines/rules/plan/rule_plan.h"

namespace lw::rules {

/// How the records of one quantifier or aggregate are found.
struct Search {
    const Expression* over = nullptr;
    /// What a record must pass to count: to be a witness of a quantifier, or a member of an aggregate's set.
    const Expression* match = nullptr;
    /// The part of that which depends on the record alone. It may be null.
    const Expression* filter = nullptr;
    std::vector<Way> ways;
    /// The Within test that the index serves, if any. The ways then have only keys, and keep the records in order.
    const Expression* window = nullptr;
    /// The windows that lie after another record, and so may still be open.
    std::vector<const Expression*> laterWindows;
    /// Whether every record that the index gives passes the match.
    bool isExact = false;
    /// Whether it is an aggregate that can be worked out from the index alone, without a look at each pair.
    bool foldsAhead = false;
    /// The largest parts that depend only on the records around it. If it stays in doubt, they say who is to blame.
    std::vector<const Expression*> outerParts;

    bool isQuadratic() const;
};

/// Finds the records of one variable whose values are not the numbers or dates that the rule needs.
struct Screen {
    int variable = 0;
    /// The parts that read a number or a date from that record alone.
    std::vector<const Expression*> readings;
    /// The rule as far as that record alone decides it. It is in doubt where an unreadable value matters.
    const Expression* test = nullptr;
};

/// A rule over tables and streams, made ready to be checked.
struct SetPlan {
    enum class Pace : quint8 {
        Once,    ///< It reads only plain tables.
        Sliding, ///< It leads with a stream, and needs only the records around each of its own.
        AtEnd    ///< It needs the whole of a stream.
    };

    const Expression* root = nullptr;
    DataUse use;
    /// In the order of their variables.
    std::vector<Search> searches;
    std::vector<Screen> screens;
    /// The "for each", or the "for all" quantifiers, that the rule starts with. Their records make a finding.
    std::vector<const Expression*> leading;
    /// Whether an empty field of a partner left the first leading record in doubt. It may be null.
    const Expression* gaps = nullptr;
    /// If the second leading variable is looked up in another table, this is whether the first has a partner there.
    const Expression* hasPartner = nullptr;

    Pace pace = Pace::Once;
    /// For a sliding rule: how many milliseconds before and after a leading record it looks.
    double reachBefore = 0;
    double reachAfter = 0;
    /// Whether it looks at other records of streams than the leading one.
    bool looksAround = false;
    /// Whether a true or false that comes while windows are still open is final.
    bool judgesEarly = true;

    const RecordVariable& variable(int index) const { return use.variables[std::size_t(index)]; }
    const Search& searchOf(const Expression& over) const { return *std::ranges::find(searches, &over, &Search::over); }
};

/// Compiles and plans a rule over data. Throws Error with line and column.
RulePlan planOverData(const Rule& rule, const Specification& specification, Expressions& expressions);

} // namespace lw::rules
