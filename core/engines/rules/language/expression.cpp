#include "core/engines/rules/language/expression.h"

#include "core/engines/rules/language/evaluator.h"

#include <unordered_set>

namespace lw::rules {
namespace {

template <typename Plain>
void appendBytes(std::string& bytes, Plain value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// Everything about an expression but its operands.
std::string ownKeyOf(const Expression& expression) {
    std::string key;
    appendBytes(key, std::array{int(expression.op), int(expression.type.base), expression.type.depth,
                                expression.variable, expression.column, int(expression.operands.size())});
    return key.append(expression.builtin ? expression.builtin->name : expression.label);
}

} // namespace

const Expression* Expressions::make(Expression draft) {
    const Expression* simpler = simplified(draft);
    return simpler ? simpler : intern(std::move(draft));
}

const Expression* Expressions::make(Expression::Op op, Type type, std::vector<const Expression*> operands) {
    return make({.op = op, .type = type, .operands = std::move(operands)});
}

const Expression* Expressions::call(const Builtin& builtin, std::vector<const Expression*> operands) {
    return make(
        {.op = Expression::Op::Builtin, .type = builtin.result, .operands = std::move(operands), .builtin = &builtin});
}

const Expression* Expressions::variable(int variable) {
    return intern({.op = Expression::Op::Variable, .type = contextType, .variable = variable});
}

const Expression* Expressions::both(const Expression* first, const Expression* second) {
    return make(Expression::Op::And, boolType, {first, second});
}

const Expression* Expressions::negation(const Expression* test) {
    return make(Expression::Op::Not, boolType, {test});
}

const Expression* Expressions::number(double number) {
    return constant(numberType, Value(number));
}

const Expression* Expressions::text(const QString& text) {
    const std::string utf8 = text.toStdString();
    return constant(textType, Value(std::string_view(utf8)));
}

const Expression* Expressions::truth(bool truth) {
    return constant(boolType, Value(truth));
}

const Expression* Expressions::constant(Type type, Value value) {
    Expression draft{.type = type};
    draft.constant = owned(type, value, draft.label);
    // A long constant costs as much as a long computation, and must count against the same limit.
    draft.size += qint64(draft.label.size() / 64);
    return intern(std::move(draft));
}

Value Expressions::owned(Type type, Value value, std::string& bytes) {
    appendBytes(bytes, value.number());
    if (type.isList()) {
        std::vector<Value> items;
        for (const Value item : value.list()) {
            items.push_back(owned(type.element(), item, bytes));
        }
        return m_constants.keep(std::move(items));
    }
    if (type == textType && !value.isMissing()) {
        bytes.append("\"").append(value.text());
        return m_constants.keep(std::string(value.text()));
    }
    return value;
}

const Expression* Expressions::simplified(const Expression& draft) {
    using enum Expression::Op;
    if (draft.operands.empty() || draft.op == Foreign || draft.op >= Over) {
        return nullptr;
    }
    if (std::ranges::all_of(draft.operands, &Expression::isConstant)) {
        return constant(draft.type, Evaluator().value(draft));
    }
    if (draft.op == Choose && draft[0].isConstant()) {
        return draft.operands[draft[0].constant.truth() ? 1 : 2];
    }
    if (draft.op == Not && draft[0].op == Not) {
        return draft[0].operands[0];
    }
    for (std::size_t side = 0; side < 2 && (draft.op == And || draft.op == Or); ++side) {
        if (draft[side].isConstant()) {
            const bool decides = draft[side].constant.truth() == (draft.op == Or);
            return draft.operands[decides ? side : 1 - side];
        }
    }
    return nullptr;
}

const Expression* Expressions::intern(Expression draft) {
    std::string key = ownKeyOf(draft);
    draft.digest = std::hash<std::string>()(key);
    draft.callsForeign = draft.op == Expression::Op::Foreign;
    if (draft.op == Expression::Op::Variable || draft.op == Expression::Op::Column) {
        draft.variables = only(draft.variable);
    }
    for (const Expression* operand : draft.operands) {
        appendBytes(key, operand->serial);
        draft.digest = qHashMulti(0, draft.digest, operand->digest);
        draft.variables |= operand->variables;
        draft.callsForeign = draft.callsForeign || operand->callsForeign;
        draft.hasOver = draft.hasOver || operand->hasOver;
        draft.depth = std::max(draft.depth, operand->depth + 1);
        draft.size += operand->size;
    }
    if (draft.op == Expression::Op::Over) {
        draft.hasOver = true;
        draft.variables &= ~only(draft.variable);
    }
    const Expression*& known = m_byKey[key];
    if (!known) {
        draft.serial = m_all.size();
        known = &m_all.emplace_back(std::move(draft));
    }
    return known;
}

const Expression* Expressions::rewritten(const Expression* expression,
                                         const std::function<const Expression*(const Expression&)>& replacement) {
    std::unordered_map<const Expression*, const Expression*> done;
    const std::function<const Expression*(const Expression*)> rewrite = [&](const Expression* part) {
        const Expression*& result = done[part];
        result = result ? result : replacement(*part);
        if (!result && !part->operands.empty()) {
            Expression draft{.op = part->op,
                             .type = part->type,
                             .constant = part->constant,
                             .variable = part->variable,
                             .column = part->column,
                             .builtin = part->builtin,
                             .label = part->label,
                             .regex = part->regex,
                             .foreign = part->foreign};
            std::ranges::transform(part->operands, std::back_inserter(draft.operands), std::cref(rewrite));
            result = make(std::move(draft));
        }
        return result ? result : part;
    };
    return rewrite(expression);
}

void forEachPart(const Expression* expression, const std::function<void(const Expression&)>& visit) {
    std::unordered_set<const Expression*> seen{expression};
    for (std::vector open{expression}; !open.empty();) {
        const Expression* part = open.back();
        open.pop_back();
        visit(*part);
        std::copy_if(part->operands.rbegin(), part->operands.rend(), std::back_inserter(open),
                     [&](const Expression* operand) { return seen.insert(operand).second; });
    }
}

} // namespace lw::rules
