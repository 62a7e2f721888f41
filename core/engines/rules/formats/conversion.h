#pragma once

#include "core/engines/rules/formats/sources.h"

namespace lw::rules {

/// Returns INFUSE's rules, patterns and functions as one text with the same findings, content keys and fingerprints.
/// Comments are kept, and calls to a Java class stay calls. Sources that are a text already give that text. Throws
/// Error if a file cannot be parsed.
QString toRuleText(const Sources& sources);

/// Returns the sources with their text of rules turned into INFUSE's three files. A condition that is written in place
/// becomes a function. Throws Error, which names it, at a rule, function or stream that has no such form.
Sources toXml(const Sources& sources);

} // namespace lw::rules
