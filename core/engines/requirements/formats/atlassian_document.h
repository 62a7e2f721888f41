#pragma once

#include "core/io/input/plain_text.h"
#include "core/io/tables/json.h"

namespace lw::requirements {

/// Replaces each value in the Atlassian Document Format, at any depth, by its plain text. Each block is a line, struck
/// text is dropped, a power is written as 10^5, and code stays as it is.
io::TextEffects flattenAtlassianDocuments(io::JsonValue& record);

} // namespace lw::requirements
