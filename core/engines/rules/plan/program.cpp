#include "core/engines/rules/plan/program.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/inliner.h"
#include "core/engines/rules/plan/guards.h"
#include "core/engines/rules/plan/set_plan.h"

namespace lw::rules {
namespace {

/// Makes the expressions for the calls that rules or patterns make, from either kind of functions.
class Caller {
public:
    Caller(const Functions& functions, Expressions& expressions)
        : m_functions(functions), m_make(expressions), m_inliner(*functions.library, expressions) {}

    const Expression* predicate(const Formula& call, const std::vector<int>& variables, const Location& location) {
        Inliner::Operands contexts;
        for (const int variable : variables) {
            contexts.push_back(m_make.variable(variable));
        }
        if (call.syntax && (call.name.isEmpty() || !m_functions.foreign)) {
            Inliner::Scope scope;
            for (qsizetype at = 0; at < call.arguments.size(); ++at) {
                scope.insert(call.arguments[at], contexts[std::size_t(at)]);
            }
            return m_inliner.test(*call.syntax, scope);
        }
        return m_functions.foreign ? foreign("predicate", call.name, call.arguments, contexts)
                                   : inlined(call.name, contexts, location);
    }

    const Expression* matcher(const Pattern& pattern) {
        Inliner::Operands arguments{m_make.variable(0)};
        if (pattern.matcher == Pattern::Matcher::Function && m_functions.foreign) {
            return foreign("matcher", pattern.name, pattern.values, arguments);
        }
        if (pattern.test) {
            return m_inliner.test(*pattern.test, {{pattern.variable, arguments[0]}});
        }
        for (const QString& value : pattern.values) {
            arguments.push_back(m_make.text(value));
        }
        if (pattern.matcher == Pattern::Matcher::Function) {
            return inlined(pattern.name, arguments, pattern.location);
        }
        if (pattern.matcher == Pattern::Matcher::Everything || pattern.values.isEmpty()) {
            return m_make.truth(pattern.matcher == Pattern::Matcher::Everything);
        }
        return m_make.make(
            Expression::Op::In, boolType,
            {m_make.make(Expression::Op::Field, textType, {arguments[0], m_make.text(pattern.name)}),
             m_make.make(Expression::Op::List, {Type::Base::Text, 1}, {arguments.begin() + 1, arguments.end()})});
    }

private:
    const Expression* foreign(const QString& role, const QString& name, const QStringList& texts,
                              const Inliner::Operands& contexts) {
        return m_make.make({.op = Expression::Op::Foreign,
                            .type = boolType,
                            .operands = contexts,
                            .label = (QStringList{role, name} + texts).join(QChar::Null).toStdString(),
                            .foreign = m_functions.foreign->bind(name, texts)});
    }

    const Expression* inlined(const QString& name, const Inliner::Operands& arguments, const Location& location) {
        const Library& library = *m_functions.library;
        const Definition* definition = library.find(name);
        if (!definition || definition->isConstant) {
            throw Error(location, library.file.isEmpty()
                                      ? Tr::tr("The function %1 is used here, but no file that defines it was given. "
                                               "Add a .fn or .class file.")
                                            .arg(name)
                                      : Tr::tr("There is no function called %1 in %2.").arg(name, library.file));
        }
        if (definition->parameters.size() != qsizetype(arguments.size())) {
            throw Error(location, Tr::plural("The function %1(%2) cannot be called with %Ln {argument|arguments}.",
                                             std::ssize(arguments))
                                      .arg(name, definition->parameters.join(", ")));
        }
        const Expression* result = m_inliner.call(*definition, arguments);
        if (result->type != boolType) {
            throw Error(
                definition->location,
                Tr::tr("The function %1 must return true or false, because a rule or a pattern calls it.").arg(name));
        }
        return result;
    }

    const Functions& m_functions;
    Expressions& m_make;
    Inliner m_inliner;
};

std::size_t signatureOf(const Formula& formula, const RulePlan& plan) {
    const auto call = plan.calls.find(&formula);
    std::size_t signature = qHashMulti(0, int(formula.kind), formula.name, formula.pattern,
                                       call == plan.calls.end() ? 0 : call->second->digest);
    for (const Formula& operand : formula.operands) {
        signature = qHashMulti(0, signature, signatureOf(operand, plan));
    }
    return signature;
}

} // namespace

Program::Program(Specification specification) : m_specification(std::move(specification)) {
    for (const QString& table : m_specification.tables) {
        if (std::ranges::count(m_specification.patterns, table, &Pattern::id) == 0) {
            m_specification.patterns.push_back({.id = table, .table = table});
        }
    }
    planPatterns();
    planRules();
    findFields();
}

int Program::findRule(const QString& id) const {
    const auto found = std::ranges::find(m_specification.rules, id, &Rule::id);
    return found == m_specification.rules.end() ? none : int(found - m_specification.rules.begin());
}

void Program::planPatterns() {
    Caller caller(m_specification.matchers, m_expressions);
    const DataKind kind = m_specification.kind;
    for (const Pattern& pattern : m_specification.patterns) {
        checkStreamOf(pattern);
        if (kind == DataKind::Stream && pattern.freshness == Pattern::Freshness::None &&
            !m_specification.takesRows(pattern)) {
            throw Error(pattern.location, Tr::tr("The pattern %1 needs a <freshness> element, which says how long a "
                                                 "record of the stream stays in its window.")
                                              .arg(pattern.id));
        }
        if (kind == DataKind::Tables && !pattern.table.isEmpty() && !m_specification.tables.contains(pattern.table)) {
            throw Error(pattern.location, Tr::tr("There is no table called %1. The tables are: %2.")
                                              .arg(pattern.table, m_specification.tables.join(", ")));
        }
        const Expression* matcher = kind == DataKind::Changes ? m_expressions.truth(true) : caller.matcher(pattern);
        m_patternById.insert(pattern.id, int(m_patterns.size()));
        m_patterns.push_back({.pattern = &pattern,
                              .matcher = matcher,
                              .signature = qHashMulti(0, pattern.id, int(pattern.freshness), pattern.extent,
                                                      pattern.table, matcher->digest)});
    }
}

void Program::checkStreamOf(const Pattern& pattern) const {
    const QStringList streams = mapped(m_specification.streams, &Stream::name);
    if (streams.isEmpty() || pattern.table.isEmpty() || pattern.freshness == Pattern::Freshness::None) {
        return;
    }
    if (!streams.contains(pattern.table)) {
        throw Error(pattern.location,
                    Tr::tr("There is no stream called %1.").arg(pattern.table) + hintAt(pattern.table, streams, true));
    }
    if (streams.size() > 1) {
        throw Error(pattern.location, Tr::tr("Patterns take the records of all streams together. Write \"of "
                                             "everything\", and tell them apart with \"where\"."));
    }
}

void Program::planRules() {
    Caller caller(m_specification.predicates, m_expressions);
    for (const Rule& rule : m_specification.rules) {
        if (rule.isOverData) {
            m_rules.push_back(planOverData(rule, m_specification, m_expressions));
            continue;
        }
        const auto patternOf = [&](const Formula& quantifier) {
            if (findPattern(quantifier.pattern) == none) {
                throw Error({rule.location.file, quantifier.line},
                            m_specification.tables.isEmpty()
                                ? Tr::tr("There is no pattern called %1.").arg(quantifier.pattern)
                                : Tr::tr("There is no pattern or table called %1. The tables are: %2.")
                                      .arg(quantifier.pattern, m_specification.tables.join(", ")));
            }
            return findPattern(quantifier.pattern);
        };
        const auto callOf = [&](const Formula& call, const std::vector<int>& variables) {
            return caller.predicate(call, variables, {rule.location.file, call.line});
        };
        RulePlan& plan = m_rules.emplace_back(normalise(rule, {patternOf, callOf}, m_expressions));
        planLookups(plan, m_specification.kind, m_expressions);
        moveToColumns(plan);
        plan.signature = qHashMulti(0, rule.id, rule.description, rule.isWarning, signatureOf(rule.formula, plan));
        for (const int pattern : plan.patterns) {
            plan.signature = qHashMulti(0, plan.signature, m_patterns[std::size_t(pattern)].signature);
        }
    }
}

void Program::moveToColumns(RulePlan& plan) {
    const auto move = [&](const Expression*& expression) {
        expression = expression ? withColumns(expression, plan) : nullptr;
    };
    for (Step& step : plan.steps) {
        move(step.test);
    }
    for (Quantifier& quantifier : plan.quantifiers) {
        move(quantifier.filter);
        for (Way& way : quantifier.ways) {
            for (Join::Key* term : way.terms()) {
                move(term->own);
                move(term->other);
            }
        }
        for (Join& join : quantifier.joins) {
            for (Join::Key& key : join.keys) {
                move(key.own);
                move(key.other);
            }
            for (Join::Band& band : join.bands) {
                move(band.own);
                move(band.other);
            }
        }
    }
}

const Expression* Program::withColumns(const Expression* expression, const RulePlan& plan) {
    const auto positionIn = [](auto& all, auto wanted) {
        const auto position = int(std::ranges::find(all, wanted) - all.begin());
        if (position == int(all.size())) {
            all.push_back(wanted);
        }
        return position;
    };
    return m_expressions.rewritten(expression, [&](const Expression& part) -> const Expression* {
        if (!std::has_single_bit(part.variables) || !part.type.isScalar() || part.callsForeign) {
            return nullptr;
        }
        const int variable = std::countr_zero(part.variables);
        const int column = positionIn(m_columns, m_expressions.rewritten(&part, [&](const Expression& inner) {
            return inner.op == Expression::Op::Variable ? m_expressions.variable(0) : nullptr;
        }));
        positionIn(m_patterns[std::size_t(plan.quantifier(variable).pattern)].columns, column);
        return m_expressions.make(
            {.op = Expression::Op::Column, .type = part.type, .variable = variable, .column = column});
    });
}

void Program::findFields() {
    const bool tellsTablesApart = m_specification.tables.size() > (m_specification.kind == DataKind::Stream ? 0 : 1);
    std::map<std::pair<QString, QString>, FieldUse> uses;
    const auto note = [&](const Expression* test, const Location& location, const auto& patternOf) {
        forEachPart(test, [&](const Expression& part) {
            const Expression& field = part.op == Expression::Op::ToNumber ? part[0] : part;
            if (!field.isNamedField()) {
                return;
            }
            const QString name = toQString(field[1].constant.text());
            const QString table = tellsTablesApart ? patternOf(field[0].variable)->table : QString();
            FieldUse& use = uses[{name, table}];
            if (!use.text || (use.location.file == location.file && location.line < use.location.line)) {
                use.location = location;
            }
            use.name = name;
            use.table = table.toStdString();
            use.text = m_expressions.make(Expression::Op::Field, textType, {m_expressions.variable(0), &field[1]});
            if (part.op == Expression::Op::ToNumber) {
                use.number = m_expressions.make(Expression::Op::ToNumber, numberType, {use.text});
            }
        });
    };
    for (const PatternPlan& plan : m_patterns) {
        note(plan.matcher, plan.pattern->location, [&](int) { return plan.pattern; });
    }
    for (const RulePlan& rule : m_rules) {
        if (rule.sets) {
            continue;
        }
        for (const auto& [formula, test] : rule.calls) {
            note(test, {rule.rule->location.file, formula->line},
                 [&](int variable) { return m_patterns[std::size_t(rule.quantifier(variable).pattern)].pattern; });
        }
    }
    for (const auto& [key, use] : uses) {
        m_fields.push_back(use);
    }
}

std::vector<const Expression*> fieldsReadBy(const Expression* expression) {
    std::vector<const Expression*> fields;
    forEachPart(expression, [&](const Expression& part) {
        if (part.isNamedField()) {
            fields.push_back(&part);
        }
    });
    return fields;
}

} // namespace lw::rules
