#pragma once

#include "core/engines/rules/language/expression.h"
#include "core/engines/rules/language/syntax.h"

namespace lw::rules {

/// Turns calls of a library's functions into typed expressions. Every function throws Error, with line and column, at
/// a type error and past the limits on an expression's depth and size.
class Inliner {
public:
    using Operands = std::vector<const Expression*>;

    /// Works out the library's constants.
    Inliner(const Library& library, Expressions& expressions);

    /// There must be an argument for each parameter.
    const Expression* call(const Definition& definition, const Operands& arguments);

private:
    using Scope = QHash<QString, const Expression*>;

    const Expression* compile(const Syntax& syntax, const Scope& scope);
    const Expression* combine(const Syntax& syntax, const Operands& operands);
    const Expression* name(const Syntax& syntax, const Scope& scope);
    const Expression* builtin(const Syntax& syntax, Operands operands);
    const Expression* matches(const Syntax& syntax, const Operands& operands);
    const Expression* binary(const Syntax& syntax, const Expression* left, const Expression* right);
    const Expression* equality(const Syntax& syntax, const Expression* left, const Expression* right);
    const Expression* membership(const Syntax& syntax, const Expression* item, const Expression* list);
    const Expression* choice(const Syntax& syntax, const Operands& operands);
    const Expression* list(const Syntax& syntax, Operands items);
    const Expression* index(const Syntax& syntax, const Expression* subject, const Expression* key);

    const Expression* as(Type type, const Expression* expression, const Syntax& where);
    Type common(Type first, Type second, const Syntax& where) const;

    const Library& m_library;
    Expressions& m_make;
    std::map<std::pair<const Definition*, Operands>, const Expression*> m_calls;
    int m_depth = 0;
    qint64 m_steps = 0;
};

} // namespace lw::rules
