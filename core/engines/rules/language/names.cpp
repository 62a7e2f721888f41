#include "core/engines/rules/language/names.h"

#include "core/base/limits.h"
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

private:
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
        if (syntax.kind == Syntax::Kind::Name && !locals.contains(syntax.text)) {
            visitConstant(syntax);
        } else if (syntax.kind == Syntax::Kind::Call) {
            visitCall(syntax);
        }
        for (const Syntax& operand : syntax.operands) {
            visit(operand, locals);
        }
    }

    void visitConstant(const Syntax& syntax) {
        const Location location = m_library.locationOf(syntax);
        const Definition* definition = m_library.find(syntax.text);
        if (definition && definition->isConstant) {
            visit(*definition, location);
        } else if (definition) {
            throw Error(location,
                        Tr::tr("%1 is a function. Call it with its arguments in parentheses.").arg(syntax.text));
        } else if (syntax.text != u"PI") {
            throw Error(location, Tr::tr("%1 is not a parameter or a constant.").arg(syntax.text));
        }
    }

    void visitCall(const Syntax& syntax) {
        const Location location = m_library.locationOf(syntax);
        const Definition* definition = m_library.find(syntax.text);
        const Builtin* builtin = findBuiltin(syntax.text);
        if (definition ? definition->isConstant : !builtin) {
            throw Error(location, Tr::tr("There is no function called %1.").arg(syntax.text));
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

void checkNames(const Library& library) {
    NameCheck check(library);
    for (const auto& [name, definition] : library.definitions) {
        check.visit(definition, definition.location);
    }
}

} // namespace lw::rules
