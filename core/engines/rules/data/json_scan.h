#pragma once

#include "core/engines/rules/data/line_parser.h"

#include <array>
#include <span>
#include <unordered_map>

namespace lw::rules {

/// Finds the fields of flat or nested JSON objects without copying them. An object with an escape, an array or a fault
/// is left to the LineParser, whose fields it equals. One thread uses it at a time.
class JsonScanner {
public:
    struct Found {
        /// Among names().
        quint32 field = 0;
        /// It is empty for null.
        std::string_view text;
    };

    /// Returns the object's fields, which last until the next call. DataText::padding bytes must follow the object.
    /// Throws Error, without a location.
    std::span<const Found> scan(std::string_view object);
    /// Returns whether the texts of the last scan lie in the object itself.
    bool isVerbatim() const { return m_isVerbatim; }
    /// Returns the names of all fields so far, in the order in which they came.
    const std::vector<std::string>& names() const { return m_names; }

private:
    static constexpr quint32 noMember = ~quint32(0);

    /// A key at one place in the nesting. The first is the outermost object.
    struct Member {
        std::string key;
        std::string path;
        quint32 field = noMember;
        /// The members that were last seen first in this one, and after it. They are tried before any lookup.
        std::array<quint32, 2> firstInside{noMember, noMember};
        std::array<quint32, 2> following{noMember, noMember};
    };

    const char* scanObject(const char* at, quint32 object, int depth);
    quint32 memberOf(quint32 object, quint32 previous, std::string_view key);
    quint32 fieldOf(std::string_view name);

    std::vector<Member> m_members = std::vector<Member>(1);
    std::unordered_map<std::string, quint32> m_memberByKey;
    std::vector<std::string> m_names;
    std::unordered_map<std::string, quint32> m_fieldByName;
    std::vector<Found> m_found;
    const char* m_end = nullptr;
    bool m_isVerbatim = true;
    std::optional<LineParser> m_parser;
};

} // namespace lw::rules
