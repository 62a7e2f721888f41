#pragma once

#include "core/base/limits.h"
#include "core/engines/rules/language/expression.h"

#include <array>

namespace lw::rules {

/// Works out expressions for the contexts that are bound to their variables. One thread uses it at a time.
class Evaluator {
public:
    Evaluator() = default;
    /// One that works out each of so many expressions only once between two calls of forget().
    explicit Evaluator(std::size_t expressions) : m_memory(expressions) {}

    void bind(int variable, const Context* context) { m_bound[std::size_t(variable)] = context; }
    const Context* bound(int variable) const { return m_bound[std::size_t(variable)]; }

    /// Texts and lists last until forget() or holds().
    Value value(const Expression& expression) {
        if (expression.op == Expression::Op::Column) {
            return bound(expression.variable)->columns[expression.column];
        }
        if (expression.isConstant()) {
            return expression.constant;
        }
        if (m_memory.empty()) {
            return compute(expression);
        }
        Remembered& slot = m_memory[expression.serial];
        if (slot.round != m_round) {
            slot = {compute(expression), m_round};
        }
        return slot.value;
    }

    bool holds(const Expression& test) {
        forget();
        return value(test).truth();
    }

    void forget() {
        m_arena.clear();
        ++m_round;
    }

private:
    struct Remembered {
        Value value;
        quint64 round = 0;
    };

    Value compute(const Expression& expression);
    Value computeRarer(const Expression& expression);

    std::array<const Context*, limits::ruleQuantifiers> m_bound{};
    std::vector<Remembered> m_memory;
    quint64 m_round = 1;
    Arena m_arena;
};

bool areEqual(Type type, Value left, Value right);
/// Works out an operation that needs nothing but the values of all its operands.
Value applyTo(const Expression& expression, Arguments in, Arena& arena);

} // namespace lw::rules
