#include "core/analyses/rules/finding_verdicts.h"

#include <QCryptographicHash>

namespace lw::analyses {
namespace {

QByteArray digestOfParts(const QByteArrayList& parts) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QByteArray& part : parts) {
        hash.addData(QByteArray(QByteArray::number(part.size()) + ':' + part));
    }
    return hash.result();
}

class RuleDigests {
public:
    RuleDigests(const rules::Program& program, const rules::RulePlan& plan) : m_program(program), m_plan(plan) {}

    QByteArray of(const rules::Formula& formula) {
        QByteArrayList parts{QByteArray::number(int(formula.kind))};
        if (formula.isQuantifier()) {
            parts << of(m_program.patterns()[std::size_t(m_program.findPattern(formula.pattern))]);
        } else if (formula.kind == rules::Formula::Kind::Call) {
            parts << of(*m_plan.calls.at(&formula));
        }
        for (const rules::Formula& operand : formula.operands) {
            parts << of(operand);
        }
        return digestOfParts(parts);
    }

private:
    QByteArray of(const rules::PatternPlan& plan) {
        const rules::Pattern& pattern = *plan.pattern;
        return digestOfParts({pattern.id.toUtf8(), QByteArray::number(int(pattern.freshness)),
                              QByteArray::number(pattern.extent), pattern.table.toUtf8(), of(*plan.matcher)});
    }

    QByteArray of(const rules::Expression& expression) {
        if (!m_known.contains(&expression)) {
            QByteArrayList parts{QByteArray::number(int(expression.op)), QByteArray::number(expression.variable),
                                 expression.builtin ? QByteArray(expression.builtin->name)
                                                    : QByteArray::fromStdString(expression.label)};
            for (const rules::Expression* operand : expression.operands) {
                parts << of(*operand);
            }
            m_known.insert(&expression, digestOfParts(parts));
        }
        return m_known.value(&expression);
    }

    const rules::Program& m_program;
    const rules::RulePlan& m_plan;
    QHash<const rules::Expression*, QByteArray> m_known;
};

} // namespace

QString fingerprintOfRule(const rules::Program& program, const QString& rule) {
    const rules::RulePlan& plan = program.rules().at(std::size_t(program.findRule(rule)));
    return QString::fromLatin1(RuleDigests(program, plan).of(plan.rule->formula).toHex());
}

} // namespace lw::analyses
