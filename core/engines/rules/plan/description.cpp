#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/plan/set_plan.h"

namespace lw::rules {
namespace {

QString fieldsOfParts(const std::vector<const Expression*>& parts, const Program& program) {
    QStringList names;
    for (const Expression* part : parts) {
        const bool isColumn = part->op == Expression::Op::Column;
        for (const Expression* field : fieldsReadBy(isColumn ? program.columns()[std::size_t(part->column)] : part)) {
            names << toQString((*field)[1].constant.text());
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? Tr::tr("a computed value") : names.join(", ");
}

template <typename Terms>
QString fieldsOfTerms(const Terms& terms, const Program& program) {
    return fieldsOfParts(mapped<std::vector<const Expression*>>(terms, [](const auto& term) { return term.own; }),
                         program);
}

QString lookupOf(const Way& way, const Program& program) {
    QStringList parts;
    if (!way.keys.empty()) {
        parts << Tr::tr("looked up by %1 (hash index)").arg(fieldsOfTerms(way.keys, program));
    }
    if (way.upper || way.lower) {
        const std::array limits{way.upper ? *way.upper : *way.lower, way.lower ? *way.lower : *way.upper};
        parts << Tr::tr("looked up by %1 (range index)").arg(fieldsOfTerms(limits, program));
    }
    if (way.differs) {
        parts << Tr::tr("passed over where they agree in %1").arg(fieldsOfParts({way.differs->own}, program));
    }
    return parts.join(Tr::tr(" and "));
}

QString lookupsOf(const std::vector<Way>& ways, const Program& program) {
    return mapped(ways, [&](const Way& way) { return lookupOf(way, program); }).join(Tr::tr(" or "));
}

QString accessOf(const Quantifier& quantifier, const Program& program) {
    QStringList ways;
    if (quantifier.filter) {
        ways << Tr::tr("filtered as they arrive");
    }
    if (!quantifier.ways.empty()) {
        ways << lookupsOf(quantifier.ways, program);
    } else if (quantifier.forward.join != none) {
        const Join& join = quantifier.joins[std::size_t(quantifier.forward.join)];
        if (!join.keys.empty()) {
            ways << Tr::tr("looked up by %1 (hash index)").arg(fieldsOfTerms(join.keys, program));
        }
        if (!join.bands.empty()) {
            ways << (join.bands.size() == 1 ? Tr::tr("looked up by %1 (range index)")
                                            : Tr::tr("looked up by %1 (grid index)"))
                        .arg(fieldsOfTerms(join.bands, program));
        }
    } else if (!quantifier.isOutermost()) {
        ways << Tr::tr("all tried in turn (no index, which can be slow)");
    }
    return ways.isEmpty() ? Tr::tr("checked one by one") : ways.join(Tr::tr(" and "));
}

QString accessOf(const Search& search, const Program& program) {
    QStringList ways{lookupsOf(search.ways, program)};
    if (search.window && !search.over->isOver(Expression::Fold::Previous)) {
        ways << Tr::tr("taken from a sliding window");
    }
    if (search.over->isOver(Expression::Fold::Each)) {
        ways << Tr::tr("grouped in one pass");
    } else if (search.foldsAhead && !search.window) {
        ways << Tr::tr("aggregated in one pass");
    }
    ways.removeAll(QString());
    if (ways.isEmpty() && search.isQuadratic()) {
        return Tr::tr("all tried in turn (no index, which can be slow)");
    }
    return ways.isEmpty() ? Tr::tr("checked one by one") : ways.join(Tr::tr(" and "));
}

QString describeSets(const SetPlan& plan, const Program& program) {
    QStringList parts;
    for (const Search& search : plan.searches) {
        const RecordVariable& variable = plan.variable(search.over->variable);
        if (search.over != plan.gaps) {
            parts << Tr::tr("records for %1 are %2").arg(variable.shownName(), accessOf(search, program));
        }
    }
    if (plan.pace == SetPlan::Pace::AtEnd) {
        parts << Tr::tr("the whole stream is kept, and judged at its end");
    }
    return parts.join("; ");
}

/// Returns the data or pattern all of whose records are tried for each of some others, if there is one.
QString scannedBy(const RulePlan& plan, const Program& program) {
    if (plan.sets) {
        const auto found = std::ranges::find_if(plan.sets->searches, &Search::isQuadratic);
        return found == plan.sets->searches.end() ? QString() : plan.sets->variable(found->over->variable).data;
    }
    // The windows of a stream stay small, however long it is.
    for (const Quantifier& quantifier : plan.quantifiers) {
        const bool isServed = quantifier.forward.join != none ||
                              (!quantifier.ways.empty() && std::ranges::all_of(quantifier.ways, &Way::isSelective));
        if (program.specification().kind == DataKind::Tables && !quantifier.isOutermost() && !isServed) {
            return program.patterns()[std::size_t(quantifier.pattern)].pattern->id;
        }
    }
    return {};
}

} // namespace

QString describePlan(const RulePlan& plan, const Program& program) {
    if (plan.sets) {
        return describeSets(*plan.sets, program);
    }
    return mapped(plan.quantifiers,
                  [&](const Quantifier& quantifier) {
                      return Tr::tr("records for %1 are %2")
                          .arg(plan.variables[quantifier.name], accessOf(quantifier, program));
                  })
        .join("; ");
}

QString warningOnCost(const RulePlan& plan, const Program& program) {
    const QString scanned = scannedBy(plan, program);
    return scanned.isEmpty()
               ? scanned
               : Tr::tr("The rule %1 may have to try all of %2 for each record, so ten times the rows can take "
                        "a hundred times as long. An equality, two bounds or a window would let it use an index.")
                     .arg(plan.rule->id, scanned);
}

QStringList warningsOnCost(const Program& program) {
    QStringList sentences = mapped(program.rules(), [&](const RulePlan& plan) { return warningOnCost(plan, program); });
    sentences.removeAll(QString());
    return sentences;
}

} // namespace lw::rules
