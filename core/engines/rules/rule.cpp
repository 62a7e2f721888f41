#include "core/engines/rules/rule.h"

#include "core/base/tr.h"

#include <numeric>

namespace lw::rules {
namespace {

/// Counts the letters to add, remove, replace or swap with a neighbour.
qsizetype editsBetween(const QString& first, const QString& second) {
    std::vector<qsizetype> older(std::size_t(second.size()) + 1);
    std::vector<qsizetype> old = older;
    std::vector<qsizetype> now = older;
    std::iota(now.begin(), now.end(), 0);
    for (qsizetype row = 1; row <= first.size(); ++row) {
        older = std::exchange(old, now);
        now[0] = row;
        for (qsizetype at = 1; at <= second.size(); ++at) {
            now[at] =
                std::min({old[at] + 1, now[at - 1] + 1, old[at - 1] + (first[row - 1] == second[at - 1] ? 0 : 1)});
            if (row > 1 && at > 1 && first[row - 1] == second[at - 2] && first[row - 2] == second[at - 1]) {
                now[at] = std::min(now[at], older[at - 2] + 1);
            }
        }
    }
    return now.back();
}

QString sentenceInside(const Formula& formula) {
    const bool standsAlone = formula.kind == Formula::Kind::Call || formula.kind == Formula::Kind::Not;
    return standsAlone ? sentenceOf(formula) : u'(' + sentenceOf(formula) + u')';
}

} // namespace

QString hintAt(const QString& misspelt, const QStringList& names, bool listsOthers) {
    constexpr qsizetype longest = 64;
    constexpr qsizetype mostListed = 12;
    const QString wanted = misspelt.left(longest).toLower();
    qsizetype fewest = std::min((wanted.size() + 2) / 3 + 1, wanted.size());
    QString nearest;
    for (const QString& name : names) {
        if (const qsizetype edits = editsBetween(wanted, name.left(longest).toLower()); edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    if (!nearest.isEmpty()) {
        return u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearest);
    }
    const QString listed = names.mid(0, mostListed).join(", ") + (names.size() > mostListed ? ", …" : "");
    return listsOthers && !names.isEmpty() ? u' ' + Tr::tr("Choose from: %1.").arg(listed) : QString();
}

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
    if (formula.syntax) {
        return formula.spelling;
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
