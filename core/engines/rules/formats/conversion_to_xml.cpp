#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/formats/xml_output.h"
#include "core/engines/rules/language/rule_text.h"
#include "core/engines/rules/language/tokens.h"

namespace lw::rules {
namespace {

/// In a file of functions, the words of the rule language are plain names.
QString nameInFunctions(const QString& name) {
    return ruleWords().contains(name) ? name : spellingOfName(name);
}

/// Spells the expression without the words and durations that only a text of rules has.
QString asFunctionText(const Syntax& syntax) {
    using enum Syntax::Kind;
    const auto inner = [&](std::size_t at) {
        const Syntax& operand = syntax.operands[at];
        const bool standsAlone = operand.kind <= List || operand.kind == Index;
        return standsAlone ? asFunctionText(operand) : u'(' + asFunctionText(operand) + u')';
    };
    static const QHash<QString, QString> symbols{{"and", "&&"}, {"or", "||"}, {"implies", "||"}, {"not", "!"}};
    switch (syntax.kind) {
    case Text:
        return spellingOfText(syntax.text);
    case Name:
        return nameInFunctions(syntax.text);
    case Call:
        return nameInFunctions(syntax.text) + u'(' + mapped(syntax.operands, asFunctionText).join(", ") + u')';
    case List:
        return u'[' + mapped(syntax.operands, asFunctionText).join(", ") + u']';
    case Let:
        return "let " + nameInFunctions(syntax.text) + " = " + inner(0) + "; " + inner(1);
    case Choice:
        return inner(0) + " ? " + inner(1) + " : " + inner(2);
    case Unary:
        return symbols.value(syntax.text, syntax.text) + inner(0);
    case Binary:
        return (syntax.text == u"implies" ? "!" : "") + inner(0) + u' ' + symbols.value(syntax.text, syntax.text) +
               u' ' + inner(1);
    case Index:
        return inner(0) +
               (syntax.text == u"." ? u'.' + nameInFunctions(syntax.operands[1].text) : u'[' + inner(1) + u']');
    default:
        return syntax.text;
    }
}

QString definitionText(const QString& name, const QStringList& parameters, const Syntax& body) {
    return nameInFunctions(name) + u'(' + mapped(parameters, nameInFunctions).join(", ") +
           ") = " + asFunctionText(body) + u'\n';
}

bool hasOverIn(const Syntax& syntax) {
    return syntax.kind == Syntax::Kind::Over || std::ranges::any_of(syntax.operands, hasOverIn);
}

class XmlConversion {
public:
    explicit XmlConversion(const Sources& sources)
        : m_sources(sources),
          m_text(parseRuleText(sources.rules, {!sources.predicateClass.isEmpty(), !sources.matcherClass.isEmpty()})) {}

    Sources run() && {
        QString rules;
        for (Rule& rule : m_text.rules) {
            if (rule.isOverData || rule.isWarning) {
                throw Error(rule.location,
                            (rule.isOverData ? Tr::tr("The rule %1 has no form in XML, which can only "
                                                      "range over patterns.")
                                             : Tr::tr("The rule %1 has no form in XML, which has no warnings."))
                                .arg(rule.id));
            }
            nameCalls(rule.formula, rule);
            rules += xmlOf(rule);
        }
        for (const Stream& stream : m_text.streams) {
            if (stream.timeFields.size() > 1 || m_text.streams.size() > 1) {
                throw Error(stream.location, Tr::tr("The stream %1 has no form in XML, whose data is one stream with "
                                                    "one field for the time.")
                                                 .arg(stream.name));
            }
        }
        QString patterns;
        for (Pattern& pattern : m_text.patterns) {
            if (pattern.matcher == Pattern::Matcher::Test) {
                refuseIf(hasOverIn(*pattern.test) || !m_sources.matcherClass.isEmpty(), pattern.id, pattern.location);
                pattern.matcher = Pattern::Matcher::Function;
                pattern.name = define({pattern.variable.isEmpty() ? "x" : pattern.variable}, *pattern.test);
            }
            patterns += xmlOf(pattern);
        }
        Sources result = m_sources;
        result.rules.text = withElement({}, "rules", rules);
        result.patterns.text = withElement({}, "patterns", patterns);
        result.functions.text = (definitions() + "\n\n" + m_added).trimmed() + u'\n';
        return result;
    }

private:
    static void refuseIf(bool isRefused, const QString& name, const Location& location) {
        if (isRefused) {
            throw Error(location, Tr::tr("%1 has no form in XML, which has no aggregates, no quantifiers in functions, "
                                         "and no functions beside a Java class.")
                                      .arg(name));
        }
    }

    QString definitions() const {
        QString respelt;
        for (const auto& [name, definition] : m_text.library.definitions) {
            refuseIf(definition.readsData, name, definition.location);
            respelt += definition.isConstant
                           ? "const " + nameInFunctions(name) + " = " + asFunctionText(definition.body) + u'\n'
                           : definitionText(name, definition.parameters, definition.body);
        }
        const bool suits = attempt([&] { parseFunctions({{}, m_text.definitions}); }).succeeded();
        return (suits ? m_text.definitions : respelt).trimmed();
    }

    QString define(const QStringList& parameters, const Syntax& body) {
        QString name;
        do {
            name = QStringLiteral("condition%1").arg(++m_count);
        } while (m_text.library.find(name));
        m_added += definitionText(name, parameters, body);
        return name;
    }

    void nameCalls(Formula& formula, const Rule& rule) {
        for (Formula& operand : formula.operands) {
            nameCalls(operand, rule);
        }
        const bool usesJava = !m_sources.predicateClass.isEmpty();
        if (formula.syntax && (formula.name.isEmpty() || (!usesJava && !m_text.library.find(formula.name)))) {
            refuseIf(hasOverIn(*formula.syntax) || usesJava, rule.id, rule.location);
            formula.arguments.removeDuplicates();
            formula.name = define(formula.arguments, *formula.syntax);
        }
    }

    const Sources& m_sources;
    ParsedText m_text;
    QString m_added;
    int m_count = 0;
};

} // namespace

Sources toXml(const Sources& sources) {
    return isRuleText(sources.rules.text) ? XmlConversion(sources).run() : sources;
}

} // namespace lw::rules
