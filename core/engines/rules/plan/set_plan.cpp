#include "core/engines/rules/plan/set_plan.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/plan/guards.h"

#include <set>

namespace lw::rules {
namespace {

/// Adds the guards that together say just what the test does.
void collectConjuncts(const Expression& test, bool value, Guards& conjuncts) {
    if (test.op == Expression::Op::Not) {
        collectConjuncts(test[0], !value, conjuncts);
    } else if (test.op == (value ? Expression::Op::And : Expression::Op::Or)) {
        collectConjuncts(test[0], value, conjuncts);
        collectConjuncts(test[1], value, conjuncts);
    } else {
        conjuncts.push_back({&test, value});
    }
}

bool isOfRecordAlone(const Expression& part, int variable) {
    return (part.variables & ~only(variable)) == 0 && !part.hasOver;
}

void collectOuterParts(const Expression& part, VariableSet outer, std::vector<const Expression*>& parts) {
    if ((part.variables & outer) == 0 || part.op == Expression::Op::Variable) {
        return;
    }
    if ((part.variables & ~outer) != 0) {
        for (const Expression* operand : part.operands) {
            collectOuterParts(*operand, outer, parts);
        }
    } else if (std::ranges::count(parts, &part) == 0) {
        parts.push_back(&part);
    }
}

class SetPlanner {
public:
    SetPlanner(SetPlan& plan, const std::vector<Stream>& streams, Expressions& make)
        : m_plan(plan), m_streams(streams), m_make(make) {}

    void run() {
        findLeading();
        std::vector<const Expression*> overs;
        // A part that a constant made needless is not in the root, and yet it can be explained.
        for (const auto& [syntax, part] : m_plan.use.parts) {
            if (part->op == Expression::Op::Over) {
                overs.push_back(part);
            }
        }
        for (const Expression* top : std::vector(overs)) {
            collectOvers(top, overs);
        }
        collectOvers(m_plan.root, overs);
        std::ranges::sort(overs, {}, [](const Expression* over) { return std::pair(over->variable, over->serial); });
        overs.erase(std::ranges::unique(overs).begin(), overs.end());
        for (const Expression* over : overs) {
            m_plan.searches.push_back(searchFor(*over));
            addScreen(*over);
        }
        findPace();
        findGaps();
        keepFieldsInUse();
    }

private:
    using enum Expression::Fold;

    static void collectOvers(const Expression* top, std::vector<const Expression*>& overs) {
        forEachPart(top, [&](const Expression& part) {
            if (part.op == Expression::Op::Over) {
                overs.push_back(&part);
            }
        });
    }

    void findLeading() {
        if (m_plan.root->isOver(Each)) {
            m_plan.leading = {m_plan.root};
        }
        for (const Expression* next = m_plan.root; next->isOver(All) || next->isOver(Previous);
             next = next->operands[1]) {
            m_plan.leading.push_back(next);
        }
    }

    const Expression* matchOf(const Expression& over) {
        const Expression* match = over.operands[0];
        for (const Expression* key : std::span(over.operands).subspan(2)) {
            match = m_make.both(match, m_make.make(Expression::Op::Equal, boolType, {key, key}));
        }
        if (over.isOver(All) || over.isOver(Each)) {
            return m_make.both(match, m_make.negation(over.operands[1]));
        }
        return over.isOver(Exists) ? m_make.both(match, over.operands[1]) : match;
    }

    Search searchFor(const Expression& over) {
        const int own = over.variable;
        Search search{.over = &over, .match = matchOf(over)};
        Guards guards = guardsOf(*search.match, true);
        const bool hasAllGuards = guards.size() < mostGuards;
        std::erase_if(guards, [](const Guard& guard) { return guard.test->hasOver; });
        search.filter = filterOf(guards, own, m_make);
        search.ways = waysOf(guards, own, over.variables, m_make);

        Guards conjuncts;
        collectConjuncts(*search.match, true, conjuncts);
        for (const auto [test, value] : conjuncts) {
            if (test->op == Expression::Op::Within) {
                search.window = search.window ? search.window : test;
                if (test->side() == Expression::Side::After) {
                    search.laterWindows.push_back(test);
                }
            }
        }
        if (search.window) {
            std::erase_if(guards,
                          [](const Guard& guard) { return guard.test->op != Expression::Op::Equal || !guard.value; });
            search.ways = waysOf(guards, own, over.variables, m_make);
        }
        const auto isServed = [&](const Guard& guard) {
            const Expression& test = *guard.test;
            const auto isIt = [&](const Join::Key& key) {
                return std::ranges::is_permutation(test.operands, std::array{key.own, key.other});
            };
            return isOfRecordAlone(test, own) || &test == search.window ||
                   (guard.value && test.op == Expression::Op::Equal &&
                    std::ranges::any_of(search.ways.front().keys, isIt));
        };
        search.isExact = hasAllGuards && search.ways.size() == 1 && std::ranges::all_of(conjuncts, isServed);
        search.foldsAhead = search.isExact && over.fold() >= Count && isOfRecordAlone(over[1], own);
        for (const Expression* operand : over.operands) {
            collectOuterParts(*operand, over.variables, search.outerParts);
        }
        return search;
    }

    /// Returns the expression with doubt in the place of whatever needs another record than the variable's.
    const Expression* seenFrom(int variable, const Expression* expression) {
        return m_make.rewritten(expression, [&](const Expression& part) -> const Expression* {
            if (isOfRecordAlone(part, variable)) {
                return &part;
            }
            const bool isForeign = (part.variables & only(variable)) == 0 || part.op == Expression::Op::Within;
            if (!isForeign && part.op != Expression::Op::Over &&
                (part.op != Expression::Op::Choose || isOfRecordAlone(part[0], variable))) {
                return nullptr;
            }
            const auto seen = [&](const Expression* operand) { return seenFrom(variable, operand); };
            return m_make.make(Expression::Op::Doubt, part.type,
                               isForeign ? Inliner::Operands() : mapped<Inliner::Operands>(part.operands, seen));
        });
    }

    void addScreen(const Expression& over) {
        Screen screen{.variable = over.variable};
        Guards conjuncts;
        collectConjuncts(over[0], true, conjuncts);
        std::erase_if(conjuncts, [](const Guard& guard) { return guard.test->hasOver; });
        const Expression* isMember = filterOf(conjuncts, over.variable, m_make);
        const Expression* rest =
            m_make.make(Expression::Op::Doubt, boolType, {over.operands.begin() + 1, over.operands.end()});
        const Expression* whole = seenFrom(over.variable, m_make.both(over.operands[0], rest));
        screen.test =
            isMember ? m_make.make(Expression::Op::Choose, boolType, {isMember, whole, m_make.truth(false)}) : whole;
        forEachPart(screen.test, [&](const Expression& part) {
            if ((part.op == Expression::Op::ToNumber || part.calls("parseTime")) && part.type == numberType) {
                screen.readings.push_back(&part);
            }
        });
        if (!screen.readings.empty()) {
            m_plan.screens.push_back(std::move(screen));
        }
    }

    /// A partner that is looked up with "where" and has an empty field is no witness, and yet nothing was checked.
    void findGaps() {
        if (m_plan.leading.size() < 2 || !m_plan.leading[1]->isOver(All)) {
            return;
        }
        const Expression& partner = *m_plan.leading[1];
        if ((partner[0].variables & only(m_plan.root->variable)) == 0) {
            return;
        }
        const auto lacks = [&](const Expression* part) {
            return m_make.make(
                {.op = Expression::Op::Lacks, .type = boolType, .operands = {part}, .variable = partner.variable});
        };
        const auto isThereOneThat = [&](const Expression* test) {
            const Expression* exists = m_make.make({.op = Expression::Op::Over,
                                                    .type = boolType,
                                                    .operands = {partner.operands[0], test},
                                                    .variable = partner.variable,
                                                    .column = int(Exists),
                                                    .label = partner.label + " partner"});
            m_plan.searches.push_back(searchFor(*exists));
            return exists;
        };
        const Expression* body = partner.operands[1];
        m_plan.gaps = isThereOneThat(m_make.both(lacks(seenFrom(partner.variable, body)), lacks(body)));
        // A rule that forbids every pair is meant to find no partner.
        if (!body->isConstant() && !isStream(partner.variable) &&
            m_plan.variable(partner.variable).data != m_plan.variable(m_plan.root->variable).data) {
            m_plan.hasPartner = isThereOneThat(m_make.truth(true));
        }
    }

    bool isStream(int variable) const {
        return std::ranges::count(m_streams, m_plan.variable(variable).data, &Stream::name) > 0;
    }

    void findPace() {
        if (std::ranges::none_of(m_plan.searches,
                                 [&](const Search& search) { return isStream(search.over->variable); })) {
            return;
        }
        m_plan.pace = SetPlan::Pace::AtEnd;
        const int lead = m_plan.root->variable;
        if (!m_plan.root->isOver(All) || !isStream(lead)) {
            return;
        }
        // How far each variable's records may lie before and after the leading one.
        std::map<int, std::pair<double, double>> reaches{{lead, {0, 0}}};
        for (const Search& search : m_plan.searches) {
            const int own = search.over->variable;
            if (own == lead || !isStream(own)) {
                continue;
            }
            m_plan.looksAround = true;
            const int other = search.window ? (*search.window)[1].variable : none;
            if (search.over->isOver(Previous) && other == lead && search.isExact) {
                continue;
            }
            if (!reaches.contains(other) || search.over->isOver(Previous)) {
                return;
            }
            auto [before, after] = reaches[other];
            (search.window->side() == Expression::Side::After ? after : before) += search.window->constant.number();
            reaches[own] = {before, after};
            m_plan.reachBefore = std::max(m_plan.reachBefore, before);
            m_plan.reachAfter = std::max(m_plan.reachAfter, after);
        }
        m_plan.pace = SetPlan::Pace::Sliding;
        m_plan.judgesEarly = judgesEarly();
    }

    /// Inside another quantifier, an open window can pass for a record that does not match.
    bool judgesEarly() const {
        const auto isOpen = [&](const Expression* over) { return !m_plan.searchOf(*over).laterWindows.empty(); };
        std::vector<const Expression*> nested(m_plan.leading.begin() + 1, m_plan.leading.end());
        for (const Search& search : m_plan.searches) {
            for (const Expression* operand : search.over->operands) {
                if (search.over != m_plan.root) {
                    collectOvers(operand, nested);
                }
            }
        }
        return std::ranges::none_of(nested, isOpen);
    }

    void keepFieldsInUse() {
        std::set<std::pair<int, QString>> read;
        std::set<std::pair<int, QString>> valued;
        forEachPart(m_plan.root, [&](const Expression& part) {
            for (const Expression* field : part.operands) {
                if (field->isNamedField()) {
                    const auto named = read.emplace((*field)[0].variable, toQString((*field)[1].constant.text())).first;
                    if (!part.calls("has")) {
                        valued.insert(*named);
                    }
                }
            }
        });
        for (DataUse::Field& field : m_plan.use.fields) {
            field.needsValue = valued.contains({field.variable, field.name});
        }
        std::erase_if(m_plan.use.fields,
                      [&](const DataUse::Field& field) { return read.erase({field.variable, field.name}) == 0; });
    }

    SetPlan& m_plan;
    const std::vector<Stream>& m_streams;
    Expressions& m_make;
};

} // namespace

bool Search::isQuadratic() const {
    return over->variables != 0 && !window && !foldsAhead && !std::ranges::all_of(ways, &Way::isSelective);
}

RulePlan planOverData(const Rule& rule, const Specification& specification, Expressions& expressions) {
    const auto sets = std::make_shared<SetPlan>();
    sets->root = Inliner(*specification.predicates.library, expressions, specification.streams, sets->use)
                     .test(*rule.syntax, {});
    if (sets->use.variables.empty()) {
        throw Error(rule.location, Tr::tr("The rule %1 does not range over any data.").arg(rule.id));
    }
    SetPlanner(*sets, specification.streams, expressions).run();

    RulePlan plan{.rule = &rule, .sets = sets, .calls = {{&rule.formula, sets->root}}};
    plan.signature = qHashMulti(0, rule.id, rule.description, rule.isWarning, sets->root->digest);
    for (const RecordVariable& variable : sets->use.variables) {
        plan.variables << variable.shownName();
        const auto stream = std::ranges::find(specification.streams, variable.data, &Stream::name);
        plan.signature = qHashMulti(0, plan.signature, variable.name,
                                    stream == specification.streams.end() ? QStringList() : stream->timeFields);
    }
    plan.variables.removeDuplicates();
    return plan;
}

} // namespace lw::rules
