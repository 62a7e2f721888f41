#pragma once

#include "core/engines/requirements/ranking/ranking.h"

namespace lw::requirements {

/// What may make two similar texts say different things: a number or a negation that only one of them has.
struct Contrast {
    enum class Kind : quint8 { Number, Negation };

    Kind kind = Kind::Number;
    bool inFirst = true;
    QString word;
    TextSpan span;
};

/// In order of item and place.
std::vector<Contrast> contrasts(const Item& first, const Item& second);

} // namespace lw::requirements
