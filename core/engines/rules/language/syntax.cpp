#include "core/engines/rules/language/syntax.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/tokens.h"

namespace lw::rules {

const Definition* Library::find(const QString& name) const {
    const auto found = definitions.find(name);
    return found == definitions.end() ? nullptr : &found->second;
}

Error nestedTooDeeply(const Location& location) {
    return {location, Tr::tr("This expression is nested deeper than the limit of %1 levels. To test for many "
                             "alternatives, use \"in\" with a list.")
                          .arg(limits::expressionDepth)};
}

QString Library::spellingOf(const Syntax& syntax) const {
    QString written = text.mid(syntax.begin, syntax.end - syntax.begin);
    if (!written.contains(u'\n')) {
        return written;
    }
    QString line;
    for (qsizetype end = 0; const Token& token : tokensOf({file, written})) {
        line += (token.begin > end ? " " : "") + written.mid(token.begin, token.end - token.begin);
        end = token.end;
    }
    return line;
}

QString Library::freeNameIn(const Syntax& syntax, const QStringList& known) const {
    if (syntax.kind == Syntax::Kind::Name) {
        const Definition* definition = find(syntax.text);
        const bool isKnown =
            known.contains(syntax.text) || (definition && definition->isConstant) || syntax.text == u"PI";
        return isKnown ? QString() : syntax.text;
    }
    const QStringList inner = known + QStringList{syntax.kind == Syntax::Kind::Let ? syntax.text : syntax.variable};
    for (const Syntax& operand : syntax.operands) {
        if (QString name = freeNameIn(operand, inner); !name.isEmpty()) {
            return name;
        }
    }
    return {};
}

} // namespace lw::rules
