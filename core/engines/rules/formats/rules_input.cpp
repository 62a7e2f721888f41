#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/formats/element.h"
#include "core/engines/rules/formats/sources.h"

namespace lw::rules {
namespace {

Formula formulaOf(const Element& element);

std::vector<Formula> operandsOf(const Element& element, std::size_t count) {
    if (element.children.size() != count) {
        const Location& location =
            element.children.size() > count ? element.children[count].location : element.location;
        throw Error(
            location,
            (count == 1
                 ? Tr::tr("<%1> must contain one formula, not %2.")
                 : Tr::tr("<%1> must contain two formulas, not %2. To combine more, put one <%1> inside another."))
                .arg(element.name, QString::number(element.children.size())));
    }
    std::vector<Formula> operands;
    for (const Element& child : element.children) {
        const bool isWrapper = child.name == u"formula1" || child.name == u"formula2";
        operands.push_back(isWrapper ? std::move(operandsOf(child, 1).front()) : formulaOf(child));
    }
    if (count == 2 &&
        (element.find("formula2") == &element.children[0] || element.find("formula1") == &element.children[1])) {
        std::swap(operands[0], operands[1]);
    }
    return operands;
}

QStringList argumentsOf(const Element& call) {
    QMap<qint64, QString> byPosition;
    for (const Element& parameter : call.children) {
        if (parameter.name != u"param") {
            throw Error(parameter.location, Tr::tr("Expected <param>, not <%1>.").arg(parameter.name));
        }
        bool isNumber = true;
        const qint64 position = parameter.attributes.contains("pos") ? parameter.attribute("pos").toLongLong(&isNumber)
                                                                     : byPosition.size() + 1;
        if (!isNumber || byPosition.contains(position)) {
            throw Error(parameter.location,
                        Tr::tr("Each <param> needs a different whole number as its pos attribute."));
        }
        byPosition.insert(position, parameter.attribute("var"));
    }
    return byPosition.values();
}

Formula formulaOf(const Element& element) {
    using enum Formula::Kind;
    static const QHash<QString, Formula::Kind> kinds{{"forall", Forall}, {"exists", Exists},   {"and", And},
                                                     {"or", Or},         {"implies", Implies}, {"not", Not},
                                                     {"bfunc", Call}};
    if (!kinds.contains(element.name)) {
        throw Error(
            element.location,
            Tr::tr("<%1> is not a formula. Use forall, exists, and, or, implies, not or bfunc.").arg(element.name));
    }
    Formula formula{.kind = kinds.value(element.name), .line = element.location.line};
    if (formula.kind == Call) {
        formula.name = element.attribute("name");
        formula.arguments = argumentsOf(element);
        return formula;
    }
    if (formula.isQuantifier()) {
        formula.name = element.attribute("var");
        formula.pattern = element.attribute("in");
    }
    formula.operands = operandsOf(element, formula.isQuantifier() || formula.kind == Not ? 1 : 2);
    return formula;
}

} // namespace

std::vector<Rule> parseRules(const Source& source) {
    return mapped<std::vector<Rule>>(readElements(source, "rules", "rule"), [&](const Element& rule) {
        const auto remark = std::ranges::find(rule.children, QStringLiteral("description"), &Element::name);
        return Rule{rule.textOf("id"), std::move(operandsOf(rule.child("formula"), 1).front()), rule.location,
                    remark == rule.children.end() ? QString() : remark->text};
    });
}

} // namespace lw::rules
