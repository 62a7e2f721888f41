#include "core/engines/rules/language/rule_text.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/names.h"
#include "core/engines/rules/language/parser.h"

#include <cmath>

namespace lw::rules {
namespace {

bool anyPartOf(const Syntax& syntax, const std::function<bool(const Syntax&)>& passes) {
    return passes(syntax) ||
           std::ranges::any_of(syntax.operands, [&](const Syntax& operand) { return anyPartOf(operand, passes); });
}

bool isOfKind(const Syntax& syntax, Syntax::Kind kind, const QString& text) {
    return syntax.kind == kind && syntax.text == text;
}

bool areTexts(std::span<const Syntax> all) {
    return std::ranges::all_of(all, [](const Syntax& each) { return each.kind == Syntax::Kind::Text; });
}

class RuleTextReader {
public:
    RuleTextReader(const Source& source, const ForeignCalls& foreign)
        : m_parser(source, Parser::Dialect::Rules), m_foreign(foreign),
          m_text{.library = {.file = source.name, .text = source.text}} {}

    ParsedText read() && {
        qsizetype kept = 0;
        while (m_parser.peek().kind != Token::Kind::End) {
            if (m_parser.isAt(u"const") || m_parser.isAt(u"(", 1)) {
                m_parser.addDefinition(m_text.library);
                m_text.definitions += m_text.library.text.mid(kept, m_parser.offset() - kept);
            } else {
                statement();
            }
            kept = m_parser.offset();
        }
        checkNames(m_text.library);
        for (auto& [name, definition] : m_text.library.definitions) {
            definition.readsData = readsData(definition);
        }
        std::ranges::for_each(m_text.patterns, [this](Pattern& pattern) { settle(pattern); });
        std::ranges::for_each(m_text.rules, [this](Rule& rule) { settle(rule); });
        return std::move(m_text);
    }

private:
    void statement() {
        const Token& word = m_parser.peek();
        if (!m_parser.accept(u"rule") && !m_parser.accept(u"stream") && !m_parser.accept(u"pattern")) {
            throw m_parser.expected(Tr::tr("a rule, a stream, a pattern, a constant or a function"));
        }
        const Token& name = word.text == u"stream" ? m_parser.dataName() : m_parser.name(Tr::tr("a name"));
        if (const auto [earlier, isNew] = m_lines.try_emplace({word.text, name.text}, name.line); !isNew) {
            throw Error(m_parser.locationOf(name), Tr::tr("%1 is already defined on line %2. Rename one of them.")
                                                       .arg(name.text, QString::number(earlier->second)));
        }
        if (word.text == u"rule") {
            rule(name);
        } else if (word.text == u"stream") {
            stream(name);
        } else {
            pattern(name);
        }
    }

    void rule(const Token& name) {
        Rule result{.id = name.text, .location = m_parser.locationOf(name), .isWarning = m_parser.accept(u"warning")};
        if (m_parser.peek().kind == Token::Kind::Text) {
            result.description = m_parser.take().text;
        }
        m_parser.expect(u":");
        result.syntax = std::make_shared<const Syntax>(m_parser.expression());
        m_text.rules.push_back(std::move(result));
    }

    void stream(const Token& name) {
        m_parser.expect(u"time");
        Stream result{name.text, {m_parser.field().text}, m_parser.locationOf(name)};
        if (m_parser.accept(u",") || m_parser.accept(u"+")) {
            result.timeFields << m_parser.field().text;
        }
        m_text.streams.push_back(std::move(result));
    }

    void pattern(const Token& name) {
        Pattern result{.id = name.text, .location = m_parser.locationOf(name)};
        m_parser.expect(u"=");
        if (!m_parser.accept(u"all")) {
            m_parser.expect(u"last");
            freshness(result);
        }
        m_parser.expect(u"of");
        if (!m_parser.accept(u"everything")) {
            result.table = m_parser.dataName().text;
        }
        if (m_parser.accept(u"where")) {
            result.test = std::make_shared<const Syntax>(m_parser.expression());
        }
        m_text.patterns.push_back(std::move(result));
    }

    void freshness(Pattern& pattern) {
        if (m_parser.peek().kind != Token::Kind::Number) {
            throw m_parser.expected(Tr::tr("a time or a number of records"));
        }
        const Token& count = m_parser.take();
        const std::optional<qint64> unit = m_parser.unit();
        const double extent = count.text.toDouble() * double(unit.value_or(1));
        if (std::abs(extent - std::round(extent)) > 1e-6 || (!unit && extent < 1)) {
            throw Error(m_parser.locationOf(count),
                        unit ? Tr::tr("The value must be a whole number of milliseconds, 0 or more.")
                             : Tr::tr("The value must be a whole number of records, 1 or more."));
        }
        // Longer than any stream, and safe to add to any time.
        constexpr qint64 longest = std::numeric_limits<qint64>::max() / 2;
        pattern.freshness = unit ? Pattern::Freshness::Time : Pattern::Freshness::Number;
        pattern.extent = extent < double(longest) ? std::llround(extent) : longest;
    }

    bool readsData(const Definition& definition) {
        if (!m_readsData.contains(definition.name)) {
            // A parameter may have the name of a constant that uses this very function.
            m_readsData.insert(definition.name, false);
            const bool reads = readsData(definition.body);
            m_readsData.insert(definition.name, reads);
        }
        return m_readsData.value(definition.name);
    }

    bool readsData(const Syntax& syntax) {
        return anyPartOf(syntax, [this](const Syntax& part) {
            const bool names = part.kind == Syntax::Kind::Call || part.kind == Syntax::Kind::Name;
            const Definition* used = names ? m_text.library.find(part.text) : nullptr;
            return part.kind == Syntax::Kind::Over || (used && readsData(*used));
        });
    }

    /// Tells whether the condition is one of INFUSE's kinds of matcher.
    void settle(Pattern& pattern) const {
        if (!pattern.test) {
            return;
        }
        const Syntax& test = *pattern.test;
        const std::span<const Syntax> operands = test.operands;
        pattern.variable = m_text.library.freeNameIn(test, {});
        pattern.matcher = Pattern::Matcher::Test;
        const auto isRecord = [&](const Syntax& part) { return isOfKind(part, Syntax::Kind::Name, pattern.variable); };
        if (test.kind == Syntax::Kind::Call && !operands.empty() && isRecord(operands[0]) &&
            areTexts(operands.subspan(1))) {
            pattern.matcher = Pattern::Matcher::Function;
            pattern.name = test.text;
            pattern.values = mapped(operands.subspan(1), &Syntax::text);
        } else if (isOfKind(test, Syntax::Kind::Binary, "in") && operands[0].kind == Syntax::Kind::Index &&
                   isRecord(operands[0].operands[0]) && operands[0].operands[1].kind == Syntax::Kind::Text &&
                   operands[1].kind == Syntax::Kind::List && areTexts(operands[1].operands)) {
            pattern.matcher = Pattern::Matcher::PrimaryKey;
            pattern.name = operands[0].operands[1].text;
            pattern.values = mapped(operands[1].operands, &Syntax::text);
        }
        if (pattern.matcher != Pattern::Matcher::Function || !m_foreign.inPatterns) {
            checkNames(m_text.library, test, {pattern.variable});
        }
    }

    bool isPattern(const Syntax& set) const {
        return set.kind == Syntax::Kind::PatternSet ||
               (set.kind == Syntax::Kind::Set && m_lines.contains({"pattern", set.text}));
    }

    void settle(Rule& rule) {
        const Syntax& syntax = *rule.syntax;
        rule.isOverData =
            !anyPartOf(syntax, [this](const Syntax& part) { return isPattern(part); }) && readsData(syntax);
        rule.formula = rule.isOverData ? callOf(syntax, {}) : formulaOf(syntax, {});
    }

    /// The words and, or, implies and not make INFUSE's formulas. The symbols do so only around a quantifier.
    Formula formulaOf(const Syntax& syntax, const QStringList& variables) const {
        using enum Formula::Kind;
        static const QHash<QString, Formula::Kind> connectives{
            {"and", And}, {"&&", And}, {"or", Or}, {"||", Or}, {"not", Not}, {"!", Not}, {"implies", Implies}};
        if (isOfKind(syntax, Syntax::Kind::Over, "all") || isOfKind(syntax, Syntax::Kind::Over, "exists")) {
            return quantifierOf(syntax, variables);
        }
        const bool connects = (syntax.kind == Syntax::Kind::Binary || syntax.kind == Syntax::Kind::Unary) &&
                              connectives.contains(syntax.text);
        const auto isOver = [](const Syntax& part) { return part.kind == Syntax::Kind::Over; };
        if (!connects || (!syntax.text[0].isLetter() && !anyPartOf(syntax, isOver))) {
            return callOf(syntax, variables);
        }
        Formula formula{.kind = connectives.value(syntax.text), .line = syntax.line};
        for (const Syntax& operand : syntax.operands) {
            formula.operands.push_back(formulaOf(operand, variables));
        }
        return formula;
    }

    Formula quantifierOf(const Syntax& over, const QStringList& variables) const {
        using enum Formula::Kind;
        const Syntax& set = over.operands[0];
        if (!isPattern(set) || set.operands.size() > 1) {
            throw Error(
                m_text.library.locationOf(set),
                isPattern(set)
                    ? Tr::tr("A pattern is a window already, so it cannot be used with \"within\".")
                    : Tr::tr("This rule ranges over patterns, and there is no pattern called %1.").arg(set.text) +
                          hintAt(set.text, mapped(m_text.patterns, &Pattern::id)));
        }
        const QStringList inner = variables + QStringList{over.variable};
        const bool isExists = over.text == u"exists";
        Formula body = formulaOf(over.operands[1], inner);
        if (!isOfKind(set.operands[0], Syntax::Kind::Bool, "true")) {
            body = {.kind = isExists ? And : Implies,
                    .operands = {formulaOf(set.operands[0], inner), std::move(body)},
                    .line = set.line};
        }
        Formula formula{
            .kind = isExists ? Exists : Forall, .name = over.variable, .pattern = set.text, .line = over.line};
        formula.operands.push_back(std::move(body));
        return formula;
    }

    Formula callOf(const Syntax& syntax, const QStringList& variables) const {
        Formula call{.arguments = variables,
                     .line = syntax.line,
                     .syntax = &syntax,
                     .spelling = m_text.library.spellingOf(syntax)};
        const auto isVariable = [&](const Syntax& operand) {
            return operand.kind == Syntax::Kind::Name && variables.contains(operand.text);
        };
        if (syntax.kind == Syntax::Kind::Call && std::ranges::all_of(syntax.operands, isVariable)) {
            call.name = syntax.text;
            call.arguments = mapped(syntax.operands, &Syntax::text);
        }
        if (call.name.isEmpty() || !m_foreign.inRules) {
            checkNames(m_text.library, syntax, variables);
        }
        return call;
    }

    Parser m_parser;
    ForeignCalls m_foreign;
    ParsedText m_text;
    /// By the statement's word and name.
    std::map<std::pair<QString, QString>, int> m_lines;
    QHash<QString, bool> m_readsData;
};

} // namespace

bool isRuleText(const QString& text) {
    const QStringView start = QStringView(text).trimmed();
    return !start.isEmpty() && !start.startsWith(u'<');
}

ParsedText parseRuleText(const Source& source, const ForeignCalls& foreign) {
    return RuleTextReader(source, foreign).read();
}

} // namespace lw::rules
