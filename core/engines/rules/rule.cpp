#include "core/engines/rules/rule.h"

#include "core/base/tr.h"

namespace lw::rules {
namespace {

QString sentenceInside(const Formula& formula) {
    const bool standsAlone = formula.kind == Formula::Kind::Call || formula.kind == Formula::Kind::Not;
    return standsAlone ? sentenceOf(formula) : u'(' + sentenceOf(formula) + u')';
}

} // namespace

QString headOf(const Formula& formula) {
    switch (formula.kind) {
    case Formula::Kind::Forall:
        return Tr::tr("for all %1 in %2").arg(formula.name, formula.pattern);
    case Formula::Kind::Exists:
        return Tr::tr("there is %1 in %2").arg(formula.name, formula.pattern);
    case Formula::Kind::And:
        return Tr::tr("and");
    case Formula::Kind::Or:
        return Tr::tr("or");
    case Formula::Kind::Implies:
        return Tr::tr("implies");
    case Formula::Kind::Not:
        return Tr::tr("not");
    case Formula::Kind::Call:
        break;
    }
    return formula.name + u'(' + formula.arguments.join(", ") + u')';
}

QString sentenceOf(const Formula& formula) {
    const std::vector<Formula>& operands = formula.operands;
    switch (formula.kind) {
    case Formula::Kind::Forall:
        return Tr::tr("%1, %2").arg(headOf(formula), sentenceOf(operands[0]));
    case Formula::Kind::Exists:
        return Tr::tr("%1 such that %2").arg(headOf(formula), sentenceOf(operands[0]));
    case Formula::Kind::Not:
        return headOf(formula) + u' ' + sentenceInside(operands[0]);
    case Formula::Kind::Call:
        return headOf(formula);
    default:
        return sentenceInside(operands[0]) + u' ' + headOf(formula) + u' ' + sentenceInside(operands[1]);
    }
}

} // namespace lw::rules
