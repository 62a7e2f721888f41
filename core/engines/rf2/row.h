#pragma once

#include "core/engines/rf2/date.h"
#include "core/engines/rf2/sctid.h"

#include <compare>
#include <limits>

namespace lw::rf2 {

/// A row's place in its RowTable.
using RowIndex = quint32;
constexpr RowIndex noRow = std::numeric_limits<RowIndex>::max();

/// A role group's label within one concept; 0 is "ungrouped".
using GroupNumber = quint32;

/// A destination with this bit is no concept, but the key of a text in ConcreteValues.
constexpr quint64 concreteBit = quint64(1) << 63;

constexpr bool isConcrete(Sctid destination) {
    return (quint64(destination) & concreteBit) != 0;
}

/// What a relationship says about its source. With the source it makes the triple.
struct Member {
    Sctid type = Sctid::None;
    Sctid destination = Sctid::None;

    auto operator<=>(const Member&) const = default;
};

/// One line of a relationship file. Unpublished rows may lack the id, the date and the module.
struct Row {
    Sctid source = Sctid::None;
    Member member;
    Sctid id = Sctid::None;
    Sctid module = Sctid::None;
    Sctid characteristic = Sctid::None;
    Sctid modifier = Sctid::None;
    Date date = Date::None;
    GroupNumber group = 0;
    /// Where it was read; 0 for a row that no file holds.
    quint32 line = 0;
    quint16 file = 0;
    bool active = false;
    /// Is set in the copy of a published row that changes-only output has left alone.
    bool isUntouched = false;

    bool isInferred() const { return characteristic == known::inferred; }
    bool hasTripleOf(const Row& other) const { return source == other.source && member == other.member; }
    /// Whether all columns after the date are equal.
    bool hasStateOf(const Row& other) const {
        return hasTripleOf(other) && active == other.active && module == other.module && group == other.group &&
               characteristic == other.characteristic && modifier == other.modifier;
    }
};

} // namespace lw::rf2
