#include "core/engines/rules/language/names.h"

#include "core/base/limits.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/builtins.h"

#include <QScopedValueRollback>
#include <QSet>

namespace lw::rules {
namespace {

class NameCheck {
public:
    explicit NameCheck(const Library& library) : m_library(library) {}

    void visit(const Definition& definition, const Location& usedAt) {
        if (m_open.contains(definition.name)) {
            const QStringList cycle = m_open.mid(m_open.indexOf(definition.name)) << definition.name;
            throw Error(usedAt,
                        Tr::tr("%1 is defined in terms of itself: %2.").arg(definition.name, cycle.join(" → ")));
        }
        if (!m_done.contains(definition.name)) {
            m_open << definition.name;
            visit(definition.body, definition.parameters);
            m_done << m_open.takeLast();
        }
    }

    void visit(const Syntax& syntax, const QStringList& locals) {
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (m_depth > limits::expressionDepth) {
            throw nestedTooDeeply(m_library.locationOf(syntax));
        }
        if (syntax.kind == Syntax::Kind::Let) {
            visit(syntax.operands[0], locals);
            visit(syntax.operands[1], locals + QStringList{syntax.text});
            return;
        }
        if (syntax.kind == Syntax::Kind::Over) {
            visitOver(syntax, locals);
            return;
        }
        if (syntax.kind == Syntax::Kind::Name && !locals.contains(syntax.text)) {
            visitConstant(syntax, locals);
        } else if (syntax.kind == Syntax::Kind::Call) {
            visitCall(syntax);
        }
        for (const Syntax& operand : syntax.operands) {
            visit(operand, locals);
        }
    }

private:
    void visitOver(const Syntax& over, const QStringList& locals) {
        const QStringList inner = locals + QStringList{over.variable};
        for (std::size_t at = 0; at < over.operands.size(); ++at) {
            const Syntax& part = over.operands[at];
            const bool namesFreely = at > 1 || (at == 0 && part.variable.isEmpty());
            visit(part, namesFreely ? inner + QStringList{m_library.freeNameIn(part, inner)} : inner);
        }
    }

    QStringList namesDefined(bool ofConstants) const {
        QStringList names;
        for (const auto& [name, definition] : m_library.definitions) {
            if (definition.isConstant == ofConstants) {
                names << name;
            }
        }
        return ofConstants ? names : names + mapped<QStringList>(builtins(), &Builtin::name);
    }

    void visitConstant(const Syntax& syntax, const QStringList& locals) {
        const Location location = m_library.locationOf(syntax);
        const Definition* definition = m_library.find(syntax.text);
        if (definition && definition->isConstant) {
            visit(*definition, location);
        } else if (definition) {
            throw Error(location,
                        Tr::tr("%1 is a function. Call it with its arguments in parentheses.").arg(syntax.text));
        } else if (syntax.text != u"PI") {
            QString hint = hintAt(syntax.text, locals + namesDefined(true));
            if (QStringList{"null", "none"}.contains(syntax.text, Qt::CaseInsensitive)) {
                hint = u' ' + hintAtEmpty();
            } else if (hint.isEmpty() && syntax.text.size() > 1 && !locals.isEmpty() && !locals.last().isEmpty()) {
                hint = u' ' +
                       Tr::tr("For a field, write %1.%2. For a text, write \"%2\".").arg(locals.last(), syntax.text);
            }
            throw Error(location, Tr::tr("%1 is not a parameter or a constant.").arg(syntax.text) + hint);
        }
    }

    void visitCall(const Syntax& syntax) {
        const Location location = m_library.locationOf(syntax);
        const Definition* definition = m_library.find(syntax.text);
        const Builtin* builtin = findBuiltin(syntax.text);
        if (!definition && QStringList{"count", "sum", "avg", "distinct"}.contains(syntax.text)) {
            throw Error(
                location,
                Tr::tr("An aggregate names its records, as in count(x in orders) or sum(x.amount for x in orders)."));
        }
        if (definition ? definition->isConstant : !builtin) {
            throw Error(location, Tr::tr("There is no function called %1.").arg(syntax.text) +
                                      hintAt(syntax.text, namesDefined(false)));
        }
        const auto given = qsizetype(syntax.operands.size());
        if (definition ? given != definition->parameters.size() : !builtin->takes(given)) {
            const QString usage = definition ? definition->parameters.join(", ") : QString(builtin->usage);
            throw Error(location,
                        Tr::plural("The function %1(%2) cannot be called with %Ln {argument|arguments}.", given)
                            .arg(syntax.text, usage));
        }
        if (definition) {
            visit(*definition, location);
        }
    }

    const Library& m_library;
    QStringList m_open;
    QSet<QString> m_done;
    int m_depth = 0;
};

} // namespace

QString hintAtEmpty() {
    return Tr::tr("To test that a field is not empty, write has(x.field).");
}

void checkNames(const Library& library, const Syntax& syntax, const QStringList& variables) {
    NameCheck(library).visit(syntax, variables);
}

void checkNames(const Library& library) {
    NameCheck check(library);
    for (const auto& [name, definition] : library.definitions) {
        check.visit(definition, definition.location);
    }
}

} // namespace lw::rules
