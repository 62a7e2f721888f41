#include "core/engines/graphs/align/name_parts.h"

namespace lw::graphs {

std::string_view withoutVersion(std::string_view name) {
    const std::size_t mark = name.find_last_of("@=:");
    if (mark == std::string_view::npos) {
        return name;
    }
    const std::string_view version = name.substr(mark + (name.substr(mark + 1).starts_with('v') ? 2 : 1));
    const std::size_t dot = version.find_first_not_of("0123456789");
    const bool isDotted = dot > 0 && dot < version.size() && version[dot] == '.' && dot + 1 < version.size() &&
                          isDigit(version[dot + 1]) && version.find_first_of("/ ") == std::string_view::npos;
    // What has four numbers is more likely an address, as in admin@10.0.0.1.
    const bool isAddress =
        std::ranges::count(version, '.') == 3 && version.find_first_not_of("0123456789.") == std::string_view::npos;
    const std::size_t end = name.substr(0, mark).find_last_not_of('=');
    return isDotted && !isAddress && end != std::string_view::npos ? name.substr(0, end + 1) : name;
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
