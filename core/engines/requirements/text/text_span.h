#pragma once

#include <QtGlobal>

namespace lw::requirements {

/// A stretch of an item's name or text, in UTF-16 units.
struct TextSpan {
    enum class Part : quint8 { Name, Text };

    Part part = Part::Name;
    qsizetype start = 0;
    qsizetype length = 0;

    bool operator==(const TextSpan&) const = default;
};

} // namespace lw::requirements
