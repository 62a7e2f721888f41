#pragma once

#include "core/engines/rules/language/value.h"

namespace lw::rules {

using Arguments = std::span<const Value>;

/// A function that the language provides. None fails, whatever it is given, while the arena has room.
struct Builtin {
    enum class Arity : quint8 {
        Fixed,
        LastOptional, ///< The last argument is infinity unless given.
        Folded        ///< Takes any number more, and is applied to them from the left.
    };
    static constexpr std::size_t mostParameters = 4;

    const char* name = nullptr;
    /// The parameters as a person reads them.
    const char* usage = nullptr;
    std::vector<Type> parameters;
    Type result;
    /// Null for those that the compiler turns into something else.
    Value (*apply)(Arguments, Arena&) = nullptr;
    Arity arity = Arity::Fixed;

    bool takes(qsizetype count) const;
};

const std::vector<Builtin>& builtins();
const Builtin* findBuiltin(const QString& name);

/// The decimal that the text spells after trimming, or NaN.
double numberOf(Value text);
/// What stands for a value that is not there: NaN, missing text, false or the empty list.
Value absentValue(Type type);

constexpr double earthRadius = 6'371'000;

} // namespace lw::rules
