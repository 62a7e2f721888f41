#pragma once

#include "core/engines/rules/record.h"

#include <bit>
#include <forward_list>
#include <span>

namespace lw::rules {

struct Type {
    /// Unknown is the element of the empty list.
    enum class Base : quint8 { Number, Text, Bool, Context, Unknown };

    Base base = Base::Number;
    /// How many lists lie around the base.
    int depth = 0;

    bool isList() const { return depth > 0; }
    bool isScalar() const { return depth == 0 && base != Base::Context; }
    Type element() const { return {base, depth - 1}; }
    bool operator==(const Type&) const = default;
};

constexpr Type numberType{Type::Base::Number};
constexpr Type textType{Type::Base::Text};
constexpr Type boolType{Type::Base::Bool};
constexpr Type contextType{Type::Base::Context};

/// A value of the function language. It does not know its type, and owns nothing. A default one is missing text, the
/// empty list, false, or no context.
class Value {
public:
    Value() = default;
    explicit Value(double number) : m_bits(std::bit_cast<quint64>(number)) {}
    explicit Value(bool truth) : m_bits(truth ? 1 : 0) {}
    explicit Value(std::string_view text) : m_data(text.data()), m_bits(text.size()) {}
    explicit Value(std::span<const Value> list) : m_data(list.data()), m_bits(list.size()) {}
    explicit Value(const Record* record) : m_data(record) {}

    double number() const { return std::bit_cast<double>(m_bits); }
    bool truth() const { return m_bits != 0; }
    bool isMissing() const { return m_data == nullptr; }
    std::string_view text() const { return {static_cast<const char*>(m_data), m_bits}; }
    std::span<const Value> list() const { return {static_cast<const Value*>(m_data), m_bits}; }
    const Record* record() const { return static_cast<const Record*>(m_data); }

    /// Missing text equals nothing, itself included.
    bool equalsText(Value other) const { return !isMissing() && !other.isMissing() && text() == other.text(); }

private:
    const void* m_data = nullptr;
    quint64 m_bits = 0;
};

/// Spells a number, a text or a bool, the same in every language.
QString textOf(Type type, Value value);

/// Keeps computed texts and lists alive. Throws Error past its limit, as a few calls of concat can ask for any amount.
class Arena {
public:
    Value keep(std::string text) {
        makeRoom(text.size());
        return Value(std::string_view(m_texts.emplace_front(std::move(text))));
    }
    Value keep(std::vector<Value> list) {
        makeRoom(list.size() * sizeof(Value));
        return Value(std::span<const Value>(m_lists.emplace_front(std::move(list))));
    }
    void clear() {
        m_texts.clear();
        m_lists.clear();
        m_bytes = 0;
    }

private:
    void makeRoom(std::size_t bytes);

    qint64 m_bytes = 0;
    std::forward_list<std::string> m_texts;
    std::forward_list<std::vector<Value>> m_lists;
};

/// A record in a pattern, with everything that the rules ask of it alone worked out once.
struct Context {
    RecordPointer record;
    QVarLengthArray<Value, 6> columns;
    Arena arena;
    /// The record as foreign functions hold it.
    std::shared_ptr<void> foreign;
};

} // namespace lw::rules
