// Times and spans of time are numbers of milliseconds, but data may count seconds or microseconds since 1970. What is
// added to or compared with a time is a time too, so such counts are then read in their own unit.
#include "core/engines/rules/data/values.h"
#include "core/engines/rules/language/inliner.h"

namespace lw::rules {
namespace {

/// Returns whether the part is in the same unit as the numbers that it is made of.
bool keepsUnit(const Expression& part) {
    using enum Expression::Op;
    return part.op == Add || part.op == Subtract || part.op == Negate || part.calls("abs") || part.calls("min") ||
           part.calls("max") || part.isOver(Expression::Fold::Min) || part.isOver(Expression::Fold::Max);
}

bool readsNumberOfField(const Expression& part) {
    return part.op == Expression::Op::ToNumber && part[0].isNamedField();
}

} // namespace

const Expression* Inliner::timeConstant(const Expression* constant) {
    m_times.insert(constant);
    return constant;
}

bool Inliner::isTime(const Expression* number) const {
    if (readsNumberOfField(*number)) {
        const Expression& field = (*number)[0];
        const auto stream =
            std::ranges::find(*m_streams, m_use->variables[std::size_t(field[0].variable)].data, &Stream::name);
        return stream != m_streams->end() &&
               stream->timeFields.contains(toQString(field[1].constant.text()), Qt::CaseInsensitive);
    }
    return m_times.contains(number) || number->calls("parseTime") ||
           (keepsUnit(*number) && std::ranges::any_of(number->operands, [&](auto* each) { return isTime(each); }));
}

const Expression* Inliner::asTime(const Expression* number) {
    const auto replacement = [&](const Expression& part) -> const Expression* {
        if (keepsUnit(part)) {
            return nullptr;
        }
        if (part.type != numberType || isTime(&part)) {
            return &part;
        }
        if (readsNumberOfField(part)) {
            return m_make.make(
                {.op = part.op, .type = numberType, .operands = part.operands, .label = Expression::asTimeLabel});
        }
        return &part;
    };
    if (const double unit = number->isConstant() ? unitSince1970(number->constant.number()) : 0;
        unit > 0 && !isTime(number)) {
        return m_make.number(number->constant.number() * unit);
    }
    // The explanation shows the written parts, which must be in the same unit as the whole.
    std::set<const Expression*> terms{number};
    for (std::vector open{number}; !open.empty();) {
        const Expression* term = open.back();
        open.pop_back();
        for (const Expression* operand : keepsUnit(*term) ? term->operands : Operands()) {
            if (terms.insert(operand).second) {
                open.push_back(operand);
            }
        }
    }
    for (auto& [syntax, part] : m_use->parts) {
        part = terms.contains(part) ? m_make.rewritten(part, replacement) : part;
    }
    return m_make.rewritten(number, replacement);
}

Inliner::Operands Inliner::inOneUnit(Operands numbers) {
    if (m_use && std::ranges::any_of(numbers, [&](const Expression* each) { return isTime(each); })) {
        std::ranges::transform(numbers, numbers.begin(), [&](const Expression* each) { return asTime(each); });
    } else if (m_use &&
               std::ranges::all_of(numbers, [](const Expression* each) { return readsNumberOfField(*each); })) {
        const auto beside = [&](const Expression& own, const Expression& other) {
            return m_make.make({.op = own.op,
                                .type = numberType,
                                .operands = own.operands,
                                .label = keyed(&own[0], &other[0])->label});
        };
        return {beside(*numbers[0], *numbers[1]), beside(*numbers[1], *numbers[0])};
    }
    return numbers;
}

} // namespace lw::rules
