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
        ways << Tr::tr("filtered as they arrive");
    }
    if (quantifier.forward.join != none) {
        const Join& join = quantifier.joins[std::size_t(quantifier.forward.join)];
        if (!join.keys.empty()) {
            ways << Tr::tr("looked up by %1 (hash index)").arg(fieldsOfParts(join.keys, program));
        }
        if (!join.bands.empty()) {
            ways << (join.bands.size() == 1 ? Tr::tr("looked up by %1 (range index)")
                                            : Tr::tr("looked up by %1 (grid index)"))
                        .arg(fieldsOfParts(join.bands, program));
        }
    } else if (!quantifier.isOutermost()) {
        ways << Tr::tr("all tried in turn (no index, which can be slow)");
    }
    return ways.isEmpty() ? Tr::tr("checked one by one") : ways.join(Tr::tr(" and "));
}

} // namespace

QString describePlan(const RulePlan& plan, const Program& program) {
    return mapped(plan.quantifiers,
                  [&](const Quantifier& quantifier) {
                      return Tr::tr("records for %1 are %2")
                          .arg(plan.variables[quantifier.name], accessOf(quantifier, program));
                  })
        .join("; ");
}

} // namespace lw::rules
