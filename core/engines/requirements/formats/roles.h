#pragma once

#include "core/io/tables/table.h"

namespace lw::requirements {

/// What a column can mean: first in a list of items, then in a list of links.
enum class Role : quint8 {
    Id,
    Name,
    Text,
    Created,
    Component,
    From,
    To,
    Type,
    Status,
    Score,
    Note,
    TextScore,
    Author,
    DecidedAt,
    NeedsAnotherLook,
};

/// The letters and digits of a name in lower case, which is all that tells two spellings apart.
QString bareWord(const QString& name);

/// A cell as an id or a field: without space around it, and with accents composed, so that equal values compare equal.
QString valueOf(const QString& cell);

/// The columns whose names are usual for the role, the likeliest first.
std::vector<int> columnsNamedFor(Role role, const QStringList& columns);

/// Whether the name is usual for a column that tells a list of items or links from other text.
bool isKnownColumn(const QString& name);

} // namespace lw::requirements
