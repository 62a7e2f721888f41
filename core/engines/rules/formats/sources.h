#pragma once

#include "core/engines/rules/language/specification.h"

namespace lw::rules {

/// Each throws Error with file and line. Blank text holds no rules or patterns.
std::vector<Rule> parseRules(const Source& source);
std::vector<Pattern> parsePatterns(const Source& source);

/// Throws Error if the file cannot be read, is not UTF-8 or is larger than limits::ruleTextBytes.
Source readSource(const QString& path);

/// The texts of a specification. A class, where one is named, takes the place of the functions of its kind.
struct Sources {
    /// INFUSE's XML, or a text of rules. A text holds its own patterns and functions, and the others must be blank.
    Source rules;
    Source patterns;
    Source functions;
    /// Unless they are among the functions.
    std::optional<Source> matchers;
    QString predicateClass;
    QString matcherClass;

    bool usesJava() const { return !predicateClass.isEmpty() || !matcherClass.isEmpty(); }
    bool operator==(const Sources&) const = default;
};

/// Makes the functions of a .class file.
using ClassLoader = std::function<std::shared_ptr<const ForeignFunctions>(const QString& path, bool asMatchers)>;

/// Parses the texts, and only then loads the classes. Throws Error.
Specification specificationOf(const Sources& sources, const Data& data, const ClassLoader& loadClass);

} // namespace lw::rules
