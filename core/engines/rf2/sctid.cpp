#include "core/engines/rf2/sctid.h"

#include "core/base/tr.h"

#include <array>
#include <charconv>
#include <memory>

namespace lw::rf2 {
namespace {

constexpr std::size_t fewestDigits = 6;
constexpr std::size_t mostDigits = 18;

constexpr auto powersOfTen = [] {
    std::array<quint64, mostDigits + 1> powers{1};
    for (std::size_t at = 1; at < powers.size(); ++at) {
        powers[at] = powers[at - 1] * 10;
    }
    return powers;
}();

/// In the dihedral group of order 10, where 0 to 4 are the rotations.
constexpr int dihedralProduct(int left, int right) {
    const int turn = (left < 5 ? left + right : left - right + 10) % 5;
    return (left < 5) == (right < 5) ? turn : turn + 5;
}

/// By position mod 8, product so far, and digit: the next product.
constexpr auto verhoeffSteps = [] {
    constexpr std::array permutation{1, 5, 7, 6, 2, 8, 3, 0, 9, 4};
    std::array<std::array<std::array<quint8, 10>, 10>, 8> steps{};
    for (int digit = 0; digit < 10; ++digit) {
        int permuted = digit;
        for (auto& position : steps) {
            for (int product = 0; product < 10; ++product) {
                position[product][digit] = quint8(dihedralProduct(product, permuted));
            }
            permuted = permutation[permuted];
        }
    }
    return steps;
}();

quint8 verhoeffProduct(quint64 digits, std::size_t position) {
    quint8 product = 0;
    for (; digits != 0; digits /= 10) {
        product = verhoeffSteps[position++ % 8][product][digits % 10];
    }
    return product;
}

} // namespace

Sctid parseSctid(std::string_view text) {
    if (text.size() < fewestDigits || text.size() > mostDigits || text.front() == '0') {
        return Sctid::None;
    }
    quint64 number = 0;
    const char* begin = std::to_address(text.begin());
    const char* end = std::to_address(text.end());
    return std::from_chars(begin, end, number).ptr == end ? Sctid(number) : Sctid::None;
}

Sctid parseSctid(const QString& text) {
    return parseSctid(text.toStdString());
}

QString toText(Sctid id) {
    return id == Sctid::None ? QString() : QString::number(quint64(id));
}

Namespace namespaceOfEdition(const QString& edition) {
    return edition.size() < 7 ? Namespace::International : Namespace(edition.right(7).toUInt());
}

QString toText(Namespace space) {
    return QString::number(quint32(space)).rightJustified(7, u'0');
}

bool hasValidCheckDigit(Sctid id) {
    return verhoeffProduct(quint64(id), 0) == 0;
}

Sctid withCheckDigit(quint64 digits) {
    const int product = verhoeffProduct(digits, 1);
    return Sctid(digits * 10 + quint64(product < 5 ? (5 - product) % 5 : product));
}

Sctid relationshipId(quint64 item, Namespace space) {
    if (space == Namespace::International) {
        return item >= 100 && item < powersOfTen[15] ? withCheckDigit(item * 100 + 2) : Sctid::None;
    }
    const bool fits = item >= 1 && item < powersOfTen[8];
    return fits ? withCheckDigit((item * powersOfTen[7] + quint64(space)) * 100 + 12) : Sctid::None;
}

QString relationshipPartition(Namespace space) {
    return space == Namespace::International ? QStringLiteral("02") : QStringLiteral("12");
}

QString faultAsNewId(Sctid id, Namespace space) {
    if (!hasValidCheckDigit(id)) {
        return Tr::tr("its check digit is wrong");
    }
    const QString partition = toText(id).right(3).left(2);
    if (partition != relationshipPartition(space)) {
        return Tr::tr("its partition is %1, not %2").arg(partition, relationshipPartition(space));
    }
    const quint64 beforePartition = quint64(id) / 1000;
    if (space != Namespace::International &&
        (beforePartition % powersOfTen[7] != quint64(space) || beforePartition < powersOfTen[7])) {
        return Tr::tr("it is not in namespace %1").arg(quint32(space));
    }
    return {};
}

quint64 textOrder(Sctid id) {
    std::size_t digits = fewestDigits;
    while (digits < mostDigits && quint64(id) >= powersOfTen[digits]) {
        ++digits;
    }
    return quint64(id) * powersOfTen[mostDigits - digits] * 16 + (digits - fewestDigits);
}

} // namespace lw::rf2
