#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace lw::rf2 {

/// A SNOMED CT identifier: 6 to 18 digits, of which the first is not 0.
enum class Sctid : quint64 { None = 0 };

/// Who issues an id: seven digits, or none for SNOMED International.
enum class Namespace : quint32 { International = 0 };

/// The metadata concepts that the RF2 format itself is written in.
namespace known {
constexpr Sctid root{138875005};
constexpr Sctid isA{116680003};
constexpr Sctid coreModule{900000000000207008};
constexpr Sctid modelModule{900000000000012004};
constexpr Sctid existential{900000000000451002};
constexpr Sctid inferred{900000000000011006};
constexpr Sctid additional{900000000000227009};
constexpr Sctid defined{900000000000073002};
constexpr Sctid fullySpecifiedName{900000000000003001};
} // namespace known

/// None unless the text has the shape of an id. The check digit is not looked at.
Sctid parseSctid(std::string_view text);
Sctid parseSctid(const QString& text);
/// Empty for None.
QString toText(Sctid id);

/// Returns the namespace within an id of the long form, and International for any other.
constexpr Namespace namespaceOf(Sctid id) {
    return quint64(id) / 100 % 10 == 1 ? Namespace(quint64(id) / 1000 % 10'000'000) : Namespace::International;
}
/// Returns the namespace that ends an edition's name, such as US1000124, and International if there is none.
Namespace namespaceOfEdition(const QString& edition);
/// Returns the seven digits.
QString toText(Namespace space);

bool hasValidCheckDigit(Sctid id);
/// The digits with Verhoeff's check digit after them.
Sctid withCheckDigit(quint64 digits);
/// None if the namespace has no room for the item number.
Sctid relationshipId(quint64 item, Namespace space);
/// "02", or "12" with a namespace.
QString relationshipPartition(Namespace space);
/// Why the id cannot be given to a new relationship of the namespace; empty if it can.
QString faultAsNewId(Sctid id, Namespace space);

/// A number that orders ids as their texts are ordered, which is the order of a release file.
quint64 textOrder(Sctid id);

} // namespace lw::rf2
