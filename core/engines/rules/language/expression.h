#pragma once

#include "core/engines/rules/language/builtins.h"

#include <QRegularExpression>

#include <deque>
#include <functional>
#include <unordered_map>

namespace lw::rules {

/// A function that the planner cannot look into, given the contexts of its arguments.
using ForeignCall = std::function<bool(std::span<const Context* const>)>;

/// Bit n stands for variable n.
using VariableSet = quint64;

constexpr VariableSet only(int variable) {
    return VariableSet(1) << variable;
}

/// A typed expression in which every call of a user's function has been replaced by its body.
struct Expression {
    enum class Op : quint8 {
        Constant,
        Variable,
        Column,
        Foreign,
        Field,
        ToNumber,
        Not,
        And,
        Or,
        Choose,
        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Less,
        LessOrEqual,
        Equal,
        In,
        List,
        Item,
        Count,
        Matches,
        Builtin,
        // Only rules over data have the rest. Stored fingerprints hold these numbers, so add new ones at the end.
        /// Binds `variable` to each record that passes the first operand, and folds the second. Any more are keys.
        Over,
        /// Whether the first record is at most `constant` milliseconds to the `side` of the second.
        Within,
        /// A text as it is compared with the column that `label` names: as a number or a date if both are one.
        Key,
        /// Is never known, and passes on why its operands are not.
        Doubt,
        /// Whether the operand is not known because of the record of `variable`.
        Lacks
    };
    enum class Fold : quint8 { All, Exists, Each, Previous, Count, Sum, Min, Max, Avg, Distinct };
    enum class Side : quint8 { Before, After };

    /// This is the label of a ToNumber that reads a count since 1970 as a time. With the label of a Key, it does so if
    /// that column holds dates.
    static constexpr const char* asTimeLabel = "time";

    Op op = Op::Constant;
    Type type;
    std::vector<const Expression*> operands;
    Value constant;
    /// Of a Variable or a Column.
    int variable = 0;
    /// An Over keeps its fold here, and a Within its side.
    int column = 0;
    const Builtin* builtin = nullptr;
    /// Tells apart what the members above do not: a constant's bytes, a regular expression, a foreign call.
    std::string label;
    std::optional<QRegularExpression> regex;
    ForeignCall foreign;

    /// The rest is filled in by Expressions. The serial counts from 0.
    std::size_t serial = 0;
    VariableSet variables = 0;
    bool callsForeign = false;
    bool hasOver = false;
    int depth = 1;
    /// The operations in it, counting a shared one at each use.
    qint64 size = 1;
    /// Equal for equal expressions, in whichever Expressions they are.
    std::size_t digest = 0;

    bool isConstant() const { return op == Op::Constant; }
    Fold fold() const { return Fold(column); }
    Side side() const { return Side(column); }
    bool isOver(Fold kind) const { return op == Op::Over && fold() == kind; }
    /// Whether it reads a field of a variable by a constant name.
    bool isNamedField() const {
        return op == Op::Field && operands[0]->op == Op::Variable && operands[1]->isConstant();
    }
    bool calls(std::string_view name) const { return builtin && name == builtin->name; }
    const Expression& operator[](std::size_t operand) const { return *operands[operand]; }
};

/// Makes and owns expressions. Equal ones are one object, and what depends on no variable is worked out at once.
class Expressions {
public:
    Expressions() = default;
    Q_DISABLE_COPY_MOVE(Expressions)

    const Expression* make(Expression draft);
    const Expression* make(Expression::Op op, Type type, std::vector<const Expression*> operands);
    const Expression* call(const Builtin& builtin, std::vector<const Expression*> operands);
    const Expression* variable(int variable);
    const Expression* both(const Expression* first, const Expression* second);
    const Expression* negation(const Expression* test);
    const Expression* number(double number);
    const Expression* text(const QString& text);
    const Expression* truth(bool truth);
    const Expression* constant(Type type, Value value);

    /// The expression with those parts replaced for which the function gives something, outermost first.
    const Expression* rewritten(const Expression* expression,
                                const std::function<const Expression*(const Expression&)>& replacement);

    std::size_t size() const { return m_all.size(); }

private:
    const Expression* simplified(const Expression& draft);
    const Expression* intern(Expression draft);
    Value owned(Type type, Value value, std::string& bytes);

    std::deque<Expression> m_all;
    std::unordered_map<std::string, const Expression*> m_byKey;
    Arena m_constants;
};

/// Calls the function once for each distinct part of the expression, itself included.
void forEachPart(const Expression* expression, const std::function<void(const Expression&)>& visit);

} // namespace lw::rules
