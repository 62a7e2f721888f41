#include "core/engines/rules/data/json_scan.h"

#include "core/base/limits.h"
#include "core/engines/rules/data/byte_search.h"
#include "core/io/tables/table.h"

#include <bit>

namespace lw::rules {
namespace {

const char* afterSpaces(const char* at) {
    while (*at == ' ') {
        ++at;
    }
    return at;
}

/// Takes the place after the opening quote. Returns the closing one, or null if an escape or a control comes first.
inline const char* endOfString(const char* at) {
    for (;; at += ByteBlock::size) {
        const ByteBlock block(at);
        if (const unsigned signs = block.equalTo('"') | block.equalTo('\\') | block.controls(); signs != 0) {
            at += std::countr_zero(signs);
            return *at == '"' ? at : nullptr;
        }
    }
}

/// Returns null if there are none.
const char* afterDigits(const char* at) {
    const char* const begin = at;
    while (quint8(*at - '0') < 10) {
        ++at;
    }
    return at == begin ? nullptr : at;
}

/// Reads a string, a number without an exponent, or a word. Returns the place after it, or null.
const char* scanScalar(const char* at, std::string_view& text) {
    if (*at == '"') {
        const char* const end = endOfString(at + 1);
        text = end ? std::string_view(at + 1, end) : std::string_view();
        return end ? end + 1 : nullptr;
    }
    const char* end = afterDigits(at + (*at == '-' ? 1 : 0));
    end = end && *end == '.' ? afterDigits(end + 1) : end;
    if (end) {
        text = {at, end};
        return end;
    }
    for (const std::string_view word : {"true", "false", "null"}) {
        if (std::string_view(at, word.size()) == word) {
            text = word == "null" ? std::string_view() : std::string_view(at, word.size());
            return at + word.size();
        }
    }
    return nullptr;
}

} // namespace

std::span<const JsonScanner::Found> JsonScanner::scan(std::string_view object) {
    m_found.clear();
    m_end = object.data() + object.size();
    m_isVerbatim = object.starts_with('{') && scanObject(m_end - object.size(), 0, 1) == m_end;
    if (!m_isVerbatim) {
        m_found.clear();
        const Fields& fields = (m_parser ? *m_parser : m_parser.emplace()).flatFields(object);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            m_found.push_back({fieldOf(fields.name(field)), fields.value(field)});
        }
    }
    return m_found;
}

/// Returns the place after the object, or null. It never passes a line end, which is a control.
const char* JsonScanner::scanObject(const char* at, quint32 object, int depth) {
    quint32 member = noMember;
    do {
        at = afterSpaces(at + 1);
        const char* const keyEnd = *at == '"' ? endOfString(at + 1) : nullptr;
        const char* const colon = keyEnd ? afterSpaces(keyEnd + 1) : nullptr;
        if (!colon || *colon != ':' || colon >= m_end || depth >= limits::nesting ||
            qint64(m_members.size()) > 2 * limits::tableColumns) {
            return nullptr;
        }
        member = memberOf(object, member, {at + 1, keyEnd});
        at = afterSpaces(colon + 1);
        if (*at == '{') {
            at = scanObject(at, member, depth + 1);
        } else {
            Member& known = m_members[member];
            known.field = known.field == noMember ? fieldOf(known.path) : known.field;
            Found& found = m_found.emplace_back();
            found.field = known.field;
            at = scanScalar(at, found.text);
        }
        if (!at) {
            return nullptr;
        }
        at = afterSpaces(at);
    } while (*at == ',');
    return *at == '}' ? at + 1 : nullptr;
}

inline quint32 JsonScanner::memberOf(quint32 object, quint32 previous, std::string_view key) {
    const auto guesses = [&]() -> std::array<quint32, 2>& {
        return previous == noMember ? m_members[object].firstInside : m_members[previous].following;
    };
    for (const quint32 guess : guesses()) {
        if (guess != noMember && m_members[guess].key == key) {
            return guess;
        }
    }
    std::string sought(reinterpret_cast<const char*>(&object), sizeof object);
    const auto [known, isNew] = m_memberByKey.try_emplace(sought.append(key), quint32(m_members.size()));
    if (isNew) {
        m_members.push_back({std::string(key), nestedName(object == 0 ? nullptr : &m_members[object].path, key)});
    }
    guesses() = {known->second, guesses()[0]};
    return known->second;
}

quint32 JsonScanner::fieldOf(std::string_view name) {
    const auto [known, isNew] = m_fieldByName.try_emplace(std::string(name), quint32(m_names.size()));
    if (isNew) {
        m_names.emplace_back(name);
        io::checkColumnCount(std::ssize(m_names), {});
    }
    return known->second;
}

} // namespace lw::rules
