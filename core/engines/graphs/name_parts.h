#pragma once

#include "core/engines/graphs/hashing.h"

namespace lw::graphs {

/// A qualified name such as shop.cart.add or src/cart.c, cut at its last separator. Other texts have no scope.
struct NameParts {
    std::string_view scope;
    std::string_view leaf;
};

NameParts partsOf(std::string_view name);

/// Returns the name of a package without the version that ends it, as in serde@1.0.3, flask==2.1 or org.shop:cart:1.2.
std::string_view withoutVersion(std::string_view name);

/// Returns a hash of the name's letters, which is 0 if it has fewer than three.
quint64 stemOf(std::string_view name);
/// Returns whether the ids tell their nodes apart without their digits, as node7 and node8 do not.
bool areWords(const std::vector<std::string_view>& ids);

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isCapital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/// Every byte of a character outside ASCII counts as a letter.
constexpr bool isInWord(char byte) {
    return isDigit(byte) || isCapital(byte) || (byte >= 'a' && byte <= 'z') || quint8(byte) >= 0x80;
}

constexpr quint8 lowered(char byte) {
    return quint8(isCapital(byte) ? byte - 'A' + 'a' : byte);
}

/// Visits the words of a text's opening. They end at punctuation and where camel case starts another.
template <typename Visit>
void forEachWord(std::string_view text, const Visit& visit) {
    constexpr std::size_t longest = 256;
    text = text.substr(0, longest);
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool isGap = at == text.size() || !isInWord(text[at]);
        const bool isHump = !isGap && at > start && isCapital(text[at]) &&
                            (!isCapital(text[at - 1]) || (at + 1 < text.size() && text[at + 1] >= 'a'));
        if ((isGap || isHump) && at > start) {
            visit(text.substr(start, at - start));
        }
        if (isGap || isHump) {
            start = isGap ? at + 1 : at;
        }
    }
}

/// A hash that is the same for get_list, getList and _getlist.
quint64 keyOfName(std::string_view text);

} // namespace lw::graphs
