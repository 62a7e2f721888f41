#pragma once

#include "core/engines/rules/formats/sources.h"

/// Works on a text of rules by how its lines start, so that all of this also serves a text that does not compile.
namespace lw::analyses {

/// A declaration of a text of rules, with the comments and blank lines above it.
struct RuleStatement {
    enum class Kind : quint8 { Definition, Stream, Pattern, Rule };

    Kind kind = Kind::Definition;
    /// The name is spelled as in the text. It is empty for lines that declare nothing.
    QString name;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Returns statements that follow one another and cover the whole text.
std::vector<RuleStatement> statementsOf(const QString& text);

/// Returns whether the text declares a pattern or ranges over one, and so asks for INFUSE's meaning.
bool usesPatterns(const QString& text);

/// Holds some of INFUSE's three files.
struct InfuseFiles {
    std::optional<rules::Source> rules;
    std::optional<rules::Source> patterns;
    std::optional<rules::Source> functions;
};

/// Returns the text with its rules, patterns or functions replaced by those of the files that are given. Rules over
/// data stay, and so do their functions unless the files have others of those names. Functions that cannot be parsed
/// are taken as they are, to be mended in the editor. Throws Error at XML that cannot be parsed.
QString withInfuseFiles(const QString& text, const InfuseFiles& files);

/// Returns the two texts with a blank line between them.
QString joinedRuleTexts(const QString& first, const QString& second);

} // namespace lw::analyses
