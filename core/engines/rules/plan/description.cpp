#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/plan/program.h"

namespace lw::rules {
namespace {

template <typename Parts>
QString fieldsOfParts(const Parts& parts, const Program& program) {
    QStringList names;
    for (const auto& part : parts) {
        for (const Expression* field : fieldsReadBy(program.columns()[std::size_t(part.own->column)])) {
            names << toQString((*field)[1].constant.text());
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? Tr::tr("a computed value") : names.join(", ");
}

QString accessOf(const Quantifier& quantifier, const Program& program) {
    QStringList ways;
    if (quantifier.filter) {
        ways << Tr::tr("filtered on arrival");
    }
    if (quantifier.forward.join != none) {
        const Join& join = quantifier.joins[std::size_t(quantifier.forward.join)];
        if (!join.keys.empty()) {
            ways << Tr::tr("hash index on %1").arg(fieldsOfParts(join.keys, program));
        }
        if (!join.bands.empty()) {
            ways << (join.bands.size() == 1 ? Tr::tr("range index on %1") : Tr::tr("grid index on %1"))
                        .arg(fieldsOfParts(join.bands, program));
        }
    } else if (!quantifier.isOutermost()) {
        ways << Tr::tr("no index, so every record is tried");
    }
    return ways.isEmpty() ? Tr::tr("each record") : ways.join(Tr::tr(" and "));
}

} // namespace

QString describePlan(const RulePlan& plan, const Program& program) {
    return mapped(plan.quantifiers,
                  [&](const Quantifier& quantifier) {
                      return Tr::tr("%1: %2").arg(plan.variables[quantifier.name], accessOf(quantifier, program));
                  })
        .join("; ");
}

QString namePlan(const RulePlan& plan) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(plan.quantifiers, test); };
    if (any([](const Quantifier& each) { return !each.isOutermost() && each.forward.join == none; })) {
        return Tr::tr("no index");
    }
    if (any([](const Quantifier& each) { return each.forward.join != none; })) {
        return Tr::tr("index");
    }
    return any([](const Quantifier& each) { return each.filter != nullptr; }) ? Tr::tr("filter") : Tr::tr("scan");
}

} // namespace lw::rules
