#pragma once

#include "core/io/json.h"

namespace lw::requirements {

/// Tells which of the marks that change a text's meaning were met.
struct DocumentMarks {
    bool hasStruckText = false;
    bool hasSuperscript = false;
};

/// Replaces each value in the Atlassian Document Format, at any depth, by its plain text. Each block is a line, struck
/// text is dropped, a superscript follows a ^, and code stays as it is.
DocumentMarks flattenAtlassianDocuments(io::JsonValue& record);

} // namespace lw::requirements
