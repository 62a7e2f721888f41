#pragma once

#include "core/engines/rules/language/syntax.h"

namespace lw::rules {

/// All that a text of rules holds.
struct ParsedText {
    Library library;
    std::vector<Stream> streams;
    std::vector<Pattern> patterns;
    std::vector<Rule> rules;
    /// The text without its streams, patterns and rules.
    QString definitions;
};

/// Says which calls go to a Java class, and so need no definition.
struct ForeignCalls {
    bool inRules = false;
    bool inPatterns = false;
};

/// Returns whether the text is in the rule language. Otherwise it is XML, or blank.
bool isRuleText(const QString& text);

/// Throws Error with line and column. Types are checked when a Program is made of it.
ParsedText parseRuleText(const Source& source, const ForeignCalls& foreign = {});

} // namespace lw::rules
