#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/language/parser.h"
#include "core/engines/rules/language/rule_text.h"

#include <QRegularExpression>

namespace lw::rules {
namespace {

/// The comments of an XML file, which are handed out in their order.
class XmlComments {
public:
    explicit XmlComments(const QString& xml) {
        static const QRegularExpression comment("<!--(.*?)-->", QRegularExpression::DotMatchesEverythingOption);
        qsizetype counted = 0;
        for (qint64 line = 1; const QRegularExpressionMatch& match : comment.globalMatch(xml)) {
            line += QStringView(xml).sliced(counted, match.capturedStart() - counted).count(u'\n');
            counted = match.capturedStart();
            for (const QString& piece : match.captured(1).trimmed().replace(u'\r', u' ').split(u'\n')) {
                m_lines.append({line, "// " + piece.trimmed() + u'\n'});
            }
        }
    }

    QString takeUpTo(qint64 line = std::numeric_limits<qint64>::max()) {
        QString text;
        while (!m_lines.isEmpty() && m_lines.first().first <= line) {
            text += m_lines.takeFirst().second;
        }
        return text;
    }

private:
    QList<std::pair<qint64, QString>> m_lines;
};

/// Puts backticks around the names that a text of rules would take for its own words.
QString withQuotedWords(const Source& functions) {
    QString text;
    qsizetype copied = 0;
    for (bool followsDot = false; const Token& token : tokensOf(functions)) {
        if (token.kind == Token::Kind::Name && !followsDot) {
            text += functions.text.mid(copied, token.begin - copied) + spellingOfName(token.text);
            copied = token.end;
        }
        followsDot = token.kind == Token::Kind::Symbol && token.text == u".";
    }
    return (text + functions.text.mid(copied)).trimmed();
}

Source joinedFunctions(const Sources& sources) {
    if (!sources.matchers || sources.matchers->text == sources.functions.text) {
        return sources.functions;
    }
    const Library predicates = parseFunctions(sources.functions);
    const Library matchers = parseFunctions(*sources.matchers);
    for (const auto& [name, definition] : matchers.definitions) {
        if (predicates.find(name)) {
            throw Error(definition.location,
                        Tr::tr("%1 is also defined in %2. Rename one of them.").arg(name, sources.functions.name));
        }
    }
    return {sources.functions.name, sources.functions.text + "\n\n" + sources.matchers->text};
}

QString textOfPattern(const Pattern& pattern, const QString& record) {
    QString extent = pattern.freshness == Pattern::Freshness::None ? "all" : "last " + QString::number(pattern.extent);
    if (pattern.freshness == Pattern::Freshness::Time) {
        const auto& [word, length] =
            *std::ranges::find_if(timeUnits, [&](const auto& unit) { return pattern.extent % unit.second == 0; });
        extent = QStringLiteral("last %1 %2").arg(pattern.extent / length).arg(word);
    }
    const QString text = "pattern " + spellingOfName(pattern.id) + " = " + extent + " of " +
                         (pattern.table.isEmpty() ? "everything" : spellingOfName(pattern.table));
    const QStringList values = mapped(pattern.values, spellingOfText);
    if (pattern.matcher == Pattern::Matcher::PrimaryKey) {
        const bool isPlain = spellingOfName(pattern.name) == pattern.name;
        return text + " where " + record +
               (isPlain ? u'.' + pattern.name : u'[' + spellingOfText(pattern.name) + u']') + " in [" +
               values.join(", ") + u']';
    }
    return pattern.matcher == Pattern::Matcher::Function ? text + " where " + spellingOfName(pattern.name) + u'(' +
                                                               (QStringList{record} + values).join(", ") + u')'
                                                         : text;
}

QString textOfFormula(const Formula& formula, const QStringList& patterns, int depth) {
    using enum Formula::Kind;
    const auto operand = [&](std::size_t at) {
        const Formula& part = formula.operands[at];
        const QString text = textOfFormula(part, patterns, depth);
        return part.kind == Call || part.kind == Not ? text : u'(' + text + u')';
    };
    switch (formula.kind) {
    case Forall:
    case Exists:
        // A name that no pattern has is a table's, and "pattern" keeps INFUSE's meaning for it.
        return (formula.kind == Forall ? "for all " : "exists ") + spellingOfName(formula.name) +
               (patterns.contains(formula.pattern) ? " in " : " in pattern ") + spellingOfName(formula.pattern) +
               ":\n" + QString(4 * (depth + 1), u' ') + textOfFormula(formula.operands[0], patterns, depth + 1);
    case Not:
        return "not " + operand(0);
    case Call:
        return spellingOfName(formula.name) + u'(' + mapped(formula.arguments, spellingOfName).join(", ") + u')';
    default:
        return operand(0) + (formula.kind == And ? " and " : formula.kind == Or ? " or " : " implies ") + operand(1);
    }
}

} // namespace

QString toRuleText(const Sources& sources) {
    if (isRuleText(sources.rules.text)) {
        return sources.rules.text;
    }
    const Source functions = joinedFunctions(sources);
    const Library library = parseFunctions(functions);
    QString record = "x";
    while (library.find(record)) {
        record += u'x';
    }
    const std::vector<Pattern> patterns = parsePatterns(sources.patterns);
    XmlComments onPatterns(sources.patterns.text);
    QString declarations;
    for (const Pattern& pattern : patterns) {
        declarations += onPatterns.takeUpTo(pattern.location.line) + textOfPattern(pattern, record) + u'\n';
    }
    QStringList parts{withQuotedWords(functions), (declarations + onPatterns.takeUpTo()).trimmed()};
    const QStringList ids = mapped(patterns, &Pattern::id);
    XmlComments onRules(sources.rules.text);
    for (const Rule& rule : parseRules(sources.rules)) {
        parts << onRules.takeUpTo(rule.location.line) + "rule " + spellingOfName(rule.id) +
                     (rule.description.isEmpty() ? QString() : u' ' + spellingOfText(rule.description)) + ":\n    " +
                     textOfFormula(rule.formula, ids, 1);
    }
    parts << onRules.takeUpTo().trimmed();
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : parts.join("\n\n") + u'\n';
}

} // namespace lw::rules
