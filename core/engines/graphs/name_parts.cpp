#include "core/engines/graphs/name_parts.h"

#include "core/engines/graphs/numbering.h"

namespace lw::graphs {

namespace {

/// It starts with two numbers, as 1.2 and v1.2.0-rc.1 do. Four bare numbers are more likely an address.
bool isVersion(std::string_view text) {
    constexpr auto npos = std::string_view::npos;
    text.remove_prefix(text.starts_with('v') ? 1 : 0);
    const std::size_t dot = text.find_first_not_of("0123456789");
    const bool isAddress = std::ranges::count(text, '.') == 3 && text.find_first_not_of("0123456789.") == npos;
    const auto belongs = [](char byte) { return isInWord(byte) || std::string_view(".+-_~").find(byte) != npos; };
    return dot > 0 && dot < text.size() && text[dot] == '.' && dot + 1 < text.size() && isDigit(text[dot + 1]) &&
           !isAddress && std::ranges::all_of(text, belongs);
}

} // namespace

std::string_view withoutVersion(std::string_view name) {
    const std::size_t mark = name.find_last_of("@=:");
    if (mark == std::string_view::npos || !isVersion(name.substr(mark + 1))) {
        return name;
    }
    const std::string_view head = name.substr(0, mark);
    // One colon or equals sign is no mark: clause:5.1 and clause:9.7 are two clauses. Nor is the last of a time of day.
    const bool isMark =
        name[mark] == '@' || (name[mark] == '=' ? head.ends_with('=') : head.find(':') != std::string_view::npos);
    const std::string_view package = head.substr(0, head.find_last_not_of('=') + 1);
    const auto isLetter = [](char byte) { return isInWord(byte) && !isDigit(byte); };
    return isMark && std::ranges::any_of(package.substr(package.rfind(':') + 1), isLetter) ? package : name;
}

quint64 stemOf(std::string_view name) {
    constexpr std::size_t fewestLetters = 3;
    std::string stem;
    std::ranges::copy_if(withoutVersion(name), std::back_inserter(stem),
                         [](char byte) { return isInWord(byte) && !isDigit(byte); });
    return stem.size() < fewestLetters ? 0 : hashOf(stem);
}

bool areWords(const std::vector<std::string_view>& ids) {
    Numbering stems;
    for (const std::string_view id : ids) {
        stems.add(stemOf(id));
    }
    return stems.size() > 1 && 2 * stems.size() > ids.size();
}

NameParts partsOf(std::string_view name) {
    // The parameters of a function and the version of a package belong to the leaf, whatever they contain.
    const std::string_view head = withoutVersion(name.substr(0, name.find_first_of("(<")));
    std::size_t at = head.find_last_of("/\\#");
    if (at == std::string_view::npos && head.find(' ') == std::string_view::npos) {
        at = head.find_last_of(".:");
    }
    // A function may follow the path of its file.
    if (const std::size_t colon = head.rfind(':'); colon != std::string_view::npos && colon > at) {
        at = colon;
    }
    if (at == std::string_view::npos || at + 1 == name.size()) {
        return {.leaf = name};
    }
    return {name.substr(0, at > 0 && name[at - 1] == name[at] ? at - 1 : at), name.substr(at + 1)};
}

quint64 keyOfName(std::string_view text) {
    quint64 key = 0;
    char last = 0;
    for (const char byte : text) {
        // 1.23 is not 12.3.
        if (isInWord(byte) || isDigit(last)) {
            key = key * 0x100000001B3 + (isInWord(byte) ? lowered(byte) : 0);
        }
        last = byte;
    }
    return scatter(key);
}

} // namespace lw::graphs
