#include "core/analyses/rules/rule_statements.h"

#include "core/engines/rules/formats/conversion.h"

#include <QRegularExpression>

#include <numeric>

namespace lw::analyses {
namespace {

/// Returns where the comments and blank lines above a line begin, but no place before the limit.
qsizetype startOfCommentsAbove(const QString& text, qsizetype lineStart, qsizetype limit) {
    while (lineStart > limit) {
        const qsizetype above = lineStart > 1 ? text.lastIndexOf(u'\n', lineStart - 2) + 1 : 0;
        const QStringView line = QStringView(text).sliced(above, lineStart - above).trimmed();
        if (!line.isEmpty() && !line.startsWith(u"//") && !line.startsWith(u"<!--") && !line.startsWith(u"<?")) {
            break;
        }
        lineStart = above;
    }
    return lineStart;
}

using StatementsByKind = std::array<QString, 4>;

void sortByKind(const QString& text, StatementsByKind& sections) {
    for (const RuleStatement& statement : statementsOf(text)) {
        QString& section = sections.at(std::size_t(statement.kind));
        section += text.sliced(statement.begin, statement.end - statement.begin);
        section += section.endsWith(u'\n') ? "" : "\n";
    }
}

/// Returns the rules over data, which none of INFUSE's files replaces. If there are any, it also returns the functions,
/// which those may need. It leaves out the names that the new text declares.
QString rulesOverDataIn(const QString& text, const QString& newText) {
    using enum RuleStatement::Kind;
    const std::vector<RuleStatement> declared = statementsOf(newText);
    const std::vector<RuleStatement> statements = statementsOf(text);
    QStringList patterns{"pattern\\s"};
    for (const RuleStatement& each : statements) {
        patterns +=
            each.kind == Pattern ? QStringList{QRegularExpression::escape(each.name) + "(?!\\w)"} : QStringList();
    }
    const QRegularExpression overPatterns("^\\s*<|\\bin\\s+(?:" + patterns.join(u'|') + u')',
                                          QRegularExpression::MultilineOption);
    StatementsByKind kept;
    for (const RuleStatement& each : statements) {
        const QString spelling = text.sliced(each.begin, each.end - each.begin);
        const auto hasItsName = [&](const RuleStatement& other) {
            return other.kind == each.kind && other.name == each.name;
        };
        if (std::ranges::none_of(declared, hasItsName) && (each.kind != Rule || !spelling.contains(overPatterns))) {
            sortByKind(spelling, kept);
        }
    }
    const QString& found = kept[std::size_t(Rule)];
    return found.isEmpty() ? found : kept[std::size_t(Definition)] + found;
}

} // namespace

std::vector<RuleStatement> statementsOf(const QString& text) {
    using enum RuleStatement::Kind;
    // XML stands in a text only if an earlier version stored it with an error.
    static const QRegularExpression start(R"(^[ \t]*+(?:(rule|stream|pattern|const)[ \t]++(\w++|`[^`\n]*+`))"
                                          R"(|(\w++|`[^`\n]*+`)[ \t]*+\([^()]*+\)\s*+=(?!=)|<(rule|pattern)s\b))",
                                          QRegularExpression::MultilineOption);
    static const QHash<QString, RuleStatement::Kind> kinds{{"rule", Rule}, {"stream", Stream}, {"pattern", Pattern}};
    std::vector<RuleStatement> statements;
    qsizetype lastHead = 0;
    for (const QRegularExpressionMatch& head : start.globalMatch(text)) {
        const qsizetype begin = startOfCommentsAbove(text, head.capturedStart(), lastHead);
        if (!statements.empty()) {
            statements.back().end = begin;
        } else if (begin > 0) {
            statements.push_back({.end = begin});
        }
        statements.push_back({kinds.value(head.captured(1) + head.captured(4), Definition),
                              head.captured(2) + head.captured(3), begin, text.size()});
        lastHead = head.capturedEnd();
    }
    if (statements.empty() && !text.isEmpty()) {
        statements.push_back({.end = text.size()});
    }
    return statements;
}

bool usesPatterns(const QString& text) {
    static const QRegularExpression use(R"(^[ \t]*+(?:pattern[ \t]++[\w`]|<)|\bin\s++pattern\s++[\w`])",
                                        QRegularExpression::MultilineOption);
    return text.contains(use);
}

QString withInfuseFiles(const QString& text, const InfuseFiles& files) {
    rules::Sources sources{files.rules.value_or(rules::Source()), files.patterns.value_or(rules::Source()),
                           files.functions.value_or(rules::Source())};
    // The conversion would take anything that does not start as XML for a text of rules.
    rules::parseRules(sources.rules);
    QString broken;
    if (attempt([&] { rules::parseFunctions(sources.functions); }).error) {
        broken = std::exchange(sources.functions.text, {});
    }
    const QString converted = joinedRuleTexts(broken, toRuleText(sources));

    StatementsByKind sections;
    sortByKind(text, sections);
    const std::array isReplaced{files.functions.has_value(), false, files.patterns.has_value(),
                                files.rules.has_value()};
    StatementsByKind overData;
    sortByKind(rulesOverDataIn(text, converted), overData);
    bool keepsAny = false;
    for (std::size_t kind = 0; kind < sections.size(); ++kind) {
        sections.at(kind) = isReplaced.at(kind) ? overData.at(kind) : sections.at(kind);
        keepsAny = keepsAny || !sections.at(kind).trimmed().isEmpty();
    }
    if (keepsAny) {
        sortByKind(converted, sections);
    }
    return keepsAny ? std::accumulate(sections.begin(), sections.end(), QString(), joinedRuleTexts) : converted;
}

QString joinedRuleTexts(const QString& first, const QString& second) {
    QStringList parts{first.trimmed(), second.trimmed()};
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : parts.join("\n\n") + u'\n';
}

} // namespace lw::analyses
