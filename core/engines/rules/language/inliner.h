#pragma once

#include "core/engines/rules/language/expression.h"
#include "core/engines/rules/language/syntax.h"

#include <set>

namespace lw::rules {

/// A variable of a rule over data. Its index among the rule's variables is its number in expressions.
struct RecordVariable {
    /// This is empty if the text gives it none, as for the records that "unique" counts.
    QString name;
    /// The table or stream that it ranges over.
    QString data;
    /// The quantifier or aggregate that declares it.
    const Syntax* declaration = nullptr;
    /// For a group: what the names meant where it was declared, and the fields that its records share.
    QHash<QString, const Expression*> scope;
    std::optional<QStringList> sharedFields;

    const QString& shownName() const { return name.isEmpty() ? data : name; }
};

/// What compiling a rule over data yields beside its expression.
struct DataUse {
    struct Field {
        int variable = 0;
        QString name;
        Location location;
        /// Whether the rule asks more of it than has() does.
        bool needsValue = true;
    };

    std::vector<RecordVariable> variables;
    /// Where each field is named. For x.a.b that includes x.a, which is never read.
    std::vector<Field> fields;
    /// What became of the written parts. For a part that was compiled several times, this is the first.
    std::map<const Syntax*, const Expression*> parts;
};

/// Turns calls of a library's functions into typed expressions. Every function throws Error, with line and column, at
/// a type error and past the limits on an expression's depth and size.
class Inliner {
public:
    using Operands = std::vector<const Expression*>;
    using Scope = QHash<QString, const Expression*>;

    /// Works out the library's constants.
    Inliner(const Library& library, Expressions& expressions);
    /// Makes one for a single rule over data, whose variables and fields it notes in `use`.
    Inliner(const Library& library, Expressions& expressions, const std::vector<Stream>& streams, DataUse& use);

    /// There must be an argument for each parameter.
    const Expression* call(const Definition& definition, const Operands& arguments);

    /// Compiles a condition that stands outside the library's functions.
    const Expression* test(const Syntax& syntax, const Scope& scope);

private:
    const Expression* compile(const Syntax& syntax, const Scope& scope);
    const Expression* noted(const Syntax& syntax, const Expression* result);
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

    // These are for rules over data, and are in inliner_sets.cpp.
    const Expression* over(const Syntax& syntax, const Scope& scope);
    int declare(const Syntax& over, const QString& name, const QString& set, const Scope& scope);
    const RecordVariable* groupCalled(const QString& name, const Scope& scope) const;
    const Expression* membershipOf(int variable, const Syntax& over, const Scope& scope);
    const Expression* sameKeys(const Syntax& over, const Scope& scope, int first, int second);
    const Expression* keyOf(const Syntax& key, const Scope& scope, int variable);
    const Expression* window(const Syntax& syntax, const Scope& scope, int variable);
    const Expression* within(int variable, int other, Expression::Side side, double milliseconds);
    const Expression* folded(Expression::Fold fold, int variable, Operands operands);
    const Expression* keyed(const Expression* text, const Expression* other);
    const Expression* quantityOf(const Expression* text, const Syntax& where);
    const Expression* truthOf(const Expression* text);
    const Expression* isEmpty(const Expression* text);
    bool isFieldOfData(const Expression& part) const { return m_use && part.op == Expression::Op::Field; }
    void noteField(const Expression& field, const Syntax& where);

    // These are for rules over data too, and are in inliner_times.cpp.
    /// Notes that the constant was written as a date, or with a unit of time.
    const Expression* timeConstant(const Expression* constant);
    bool isTime(const Expression* number) const;
    const Expression* asTime(const Expression* number);
    /// Makes times of both numbers, if one of them is or turns out to be.
    Operands inOneUnit(Operands numbers);

    const Expression* as(Type type, const Expression* expression, const Syntax& where);
    Type common(Type first, Type second, const Syntax& where) const;

    const Library& m_library;
    Expressions& m_make;
    const std::vector<Stream>* m_streams = nullptr;
    DataUse* m_use = nullptr;
    std::map<std::pair<const Definition*, Operands>, const Expression*> m_calls;
    std::set<const Expression*> m_times;
    int m_depth = 0;
    qint64 m_steps = 0;
};

} // namespace lw::rules
