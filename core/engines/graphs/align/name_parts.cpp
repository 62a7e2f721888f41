#include "core/engines/graphs/align/name_parts.h"

namespace lw::graphs {

NameParts partsOf(std::string_view name) {
    // The parameters of a function belong to its leaf, whatever they contain.
    const std::string_view head = name.substr(0, name.find_first_of("(<"));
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
