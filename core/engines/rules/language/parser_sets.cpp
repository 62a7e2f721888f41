// The quantifiers, aggregates and sets of a text of rules.
#include "core/base/tr.h"
#include "core/engines/rules/language/parser.h"

#include <QScopedValueRollback>

namespace lw::rules {

bool Parser::isAtQuantifier() const {
    return (isAt(u"for") || isAt(u"exists") || isAt(u"unique")) &&
           (peek(1).kind == Token::Kind::Name || peek(1).kind == Token::Kind::Text);
}

/// Stands for a condition or a body that the text leaves out.
Syntax Parser::truth() const {
    Syntax result = node(Syntax::Kind::Bool, m_tokens[m_at - 1]);
    result.text = "true";
    return result;
}

Syntax Parser::quantifier() {
    const Token& first = take();
    Token word = first;
    if (first.isWord(u"for")) {
        if (!isAt(u"all") && !isAt(u"each")) {
            throw expected(Tr::tr("\"all\" or \"each\""));
        }
        word.text = take().text;
    }
    if (word.text == u"all" || word.text == u"exists") {
        return bindings(word, {});
    }
    Syntax over = node(Syntax::Kind::Over, word);
    if (word.text == u"each") {
        over.variable = name(Tr::tr("a name for the group")).text;
        expect(u"in");
    }
    append(over, set({}));
    Syntax by = keys();
    if (word.text == u"each") {
        expect(u":");
    }
    append(over, word.text == u"each" ? expression() : truth());
    for (Syntax& key : by.operands) {
        append(over, std::move(key));
    }
    return over;
}

/// Reads "x in SET", any more after commas, and then the body. Each becomes a quantifier around the next.
Syntax Parser::bindings(const Token& word, const std::vector<const Syntax*>& earlier) {
    const QScopedValueRollback nesting(m_nesting, deeper());
    Syntax over = node(Syntax::Kind::Over, earlier.empty() ? word : peek());
    over.text = word.text;
    over.variable = name(Tr::tr("a variable, as in \"for all x in orders\"")).text;
    Syntax by;
    if (word.text == u"all" && !earlier.empty() && accept(u"=")) {
        over.text = "previous";
        over.operands.push_back(previous(earlier, by));
    } else {
        expect(u"in");
        append(over, set(over.variable));
    }
    std::vector<const Syntax*> sofar = earlier;
    sofar.push_back(&over);
    const bool goesOn = accept(u",");
    if (!goesOn) {
        expect(u":");
    }
    append(over, goesOn ? bindings(word, sofar) : expression());
    for (Syntax& key : by.operands) {
        append(over, std::move(key));
    }
    return over;
}

/// Returns the set of the record whose predecessor is meant, with that record's variable.
Syntax Parser::previous(const std::vector<const Syntax*>& earlier, Syntax& keys) {
    expect(u"previous");
    expect(u"(");
    const Token& later = name(Tr::tr("a variable"));
    const auto found = std::ranges::find(earlier, later.text, &Syntax::variable);
    if (found == earlier.end() || (*found)->text == u"previous") {
        throw Error(locationOf(later),
                    Tr::tr("previous() needs a variable that this \"for all\" takes from a set, and %1 is none.")
                        .arg(later.text));
    }
    if (!isAt(u")")) {
        keys = this->keys();
    }
    expect(u")");
    return (*found)->operands.front();
}

Syntax Parser::aggregate(const Token& word, std::optional<Syntax> term) {
    static const QStringList words{"sum", "min", "max", "avg", "distinct"};
    if (term && !words.contains(word.text)) {
        throw Error(locationOf(word),
                    word.text == u"count"
                        ? Tr::tr("To count records, write count(x in orders where ...).")
                        : Tr::tr("There is no aggregate called %1.").arg(word.text) + hintAt(word.text, words, true));
    }
    Syntax over = node(Syntax::Kind::Over, word);
    over.variable = name(Tr::tr("a variable")).text;
    expect(u"in");
    append(over, set(over.variable));
    append(over, term ? std::move(*term) : truth());
    expect(u")");
    over.end = offset();
    return over;
}

Syntax Parser::set(const QString& variable) {
    const bool isPattern = isAt(u"pattern") && peek(1).kind == Token::Kind::Name && !isAt(u"where", 1) &&
                           !isAt(u"within", 1) && !isAt(u"by", 1) && accept(u"pattern");
    Syntax result = node(isPattern ? Syntax::Kind::PatternSet : Syntax::Kind::Set, dataName());
    result.variable = variable;
    std::optional<Syntax> window;
    if (accept(u"within")) {
        const bool isLiteral = peek().kind == Token::Kind::Number;
        Syntax length = primary();
        if (isLiteral && m_tokens[m_at - 1].kind == Token::Kind::Number) {
            throw expected(Tr::tr("a unit of time (ms, s, min, h or d)"));
        }
        if (!isAt(u"before") && !isAt(u"after")) {
            throw expected(Tr::tr("\"before\" or \"after\""));
        }
        window = node(Syntax::Kind::Window, take(), std::move(length));
        append(*window, node(Syntax::Kind::Name, name(Tr::tr("a variable"))));
    }
    append(result, accept(u"where") ? expression() : truth());
    if (window) {
        append(result, std::move(*window));
    }
    return result;
}

/// Returns a list of fields, as texts, and of calls.
Syntax Parser::keys() {
    Syntax list = node(Syntax::Kind::List, peek());
    expect(u"by");
    do {
        append(list, peek().kind == Token::Kind::Name && isAt(u"(", 1) ? primary() : field());
    } while (accept(u","));
    return list;
}

} // namespace lw::rules
