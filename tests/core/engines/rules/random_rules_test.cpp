#include "core/base/mapped.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/engine/explanation.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/formats/result_output.h"
#include "tests/core/engines/rules/plain_check.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

/// Every form that the planner reads, and some that look alike and that it must leave alone.
const QStringList pairTests{"a.k == b.k",
                            "a.k != b.k",
                            "num(a.x) == b.y",
                            "a.k == b.k && num(a.x) == b.x",
                            "(a.x > 1) == (b.y > 1)",
                            "concat(a.k, \"!\") == concat(lower(b.k), \"!\")",
                            "abs(a.x - b.x) <= 1",
                            "abs(a.x - b.x) > 1",
                            "abs(a.x - b.y) < 0.3 && abs(b.x - a.y) <= 2",
                            "abs(a.x - b.x) <= 0",
                            "let dx = a.x - b.x; let dy = b.y - a.y; dx * dx + dy * dy <= 2",
                            "sqrt(pow(a.x - b.x, 2) + pow((a.y - b.y) * 2, 2)) >= 2",
                            "hypot(a.x - b.x, a.y - b.y) / 2 > 1",
                            "max(abs(a.x - b.x), sqrt(a.y)) > 1",
                            "abs(a.x - b.x) + a.y <= 1",
                            "haversine(a.x * 45, a.y * 90, b.x * 45, b.y * 90) < 5100000",
                            "haversine(a.x, a.y, b.x, b.y) > 120000",
                            "a.x <= b.x && b.x < a.x + 1.1",
                            "b.x - a.x >= 0.1 && b.x - a.x <= 0.3",
                            "a.x - 1 <= b.y && b.y - 1 <= a.x - 0.5",
                            "a.x < b.x",
                            "a.k == b.k && a.x > 1 || a.k == b.k && b.y < 2",
                            "a.k == b.k || a.x > 2",
                            "a.k == b.k || a.x == b.y",
                            "a.x <= b.x && b.x < a.y",
                            "a.y <= b.x || b.y <= a.x",
                            "a.x - b.x > 1 || b.y - a.y >= 0.1",
                            "a.x != b.x || a.k == b.k || !has(a.k) && !has(b.k)",
                            "(a.x > b.x ? a : b).k == \"p\""};
const QStringList ownTests{"c.x > 0.5", "c.k != \"p\"", "isNumber(c.y)", "c.k in [\"p\", \"q\"]", "true"};

class RandomScenario {
public:
    explicit RandomScenario(quint32 seed) : m_random(seed) {}

    static QString functions() {
        QString text = "chain(a, b, c) = a.k == b.k && abs(b.x - c.x) <= 1\nsum(a, b, c) = a.x + b.x == c.x\n";
        for (qsizetype at = 0; at < pairTests.size(); ++at) {
            text += QStringLiteral("pair%1(a, b) = %2\n").arg(at).arg(pairTests[at]);
        }
        for (qsizetype at = 0; at < ownTests.size(); ++at) {
            text += QStringLiteral("own%1(c) = %2\n").arg(at).arg(ownTests[at]);
        }
        return text;
    }

    QString patterns() {
        QStringList all;
        for (const QString& id : m_patterns) {
            all << pattern(id, chance(70) ? "time " + pick({"0", "20", "40", "60"}) : "number " + pick({"1", "3", "4"}),
                           chance(70) ? QStringLiteral("own%1").arg(m_random.bounded(ownTests.size())) : QString());
        }
        return patternsOf(all);
    }

    QString rules() {
        QStringList all;
        for (int count = 0; count < 6; ++count) {
            m_quantifiersLeft = 2 + m_random.bounded(3);
            m_avoidsRepeats = chance(50);
            all << formula({}, 0);
        }
        return rulesOf(all);
    }

    QByteArray lines(bool asChanges) {
        QByteArray text;
        for (qint64 count = 0, time = 1000; count < 30; ++count) {
            time += pick({"0", "10", "10", "20", "30", "-10"}).toInt();
            text += asChanges ? changeLine(pick({"+", "+", "-", "u"}).toUtf8(), pick(m_patterns).toUtf8(),
                                           pick({"ctx_0", "ctx_1", "ctx_2", "other"}).toUtf8(), fields())
                              : rawLine(time, fields());
        }
        return text;
    }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    QString pick(const QStringList& all) { return all[m_random.bounded(all.size())]; }

    QByteArray fields() {
        const auto number = [&] {
            return chance(85) ? pick({"0", "0.1", "0.2", "0.3", "1", "1.0", "1.1", "2", "3", "-1", "-0"})
                              : pick({"null", "\"none\"", "1e999", "-1e999", "1e200", "1e17"});
        };
        const QString x = number();
        const QString y = number();
        return QStringLiteral(R"("k": %1, "x": %2, "y": %3)")
            .arg(pick({"\"p\"", "\"p\"", "\"q\"", "\"P\"", "null"}), x, y)
            .toUtf8();
    }

    QString formula(const QStringList& bound, int depth) {
        if (m_quantifiersLeft > 0 && bound.size() < 3 && chance(bound.isEmpty() ? 75 : 55)) {
            const QString over = m_avoidsRepeats ? m_patterns[m_quantifiersLeft - 1] : pick(m_patterns);
            --m_quantifiersLeft;
            const QString variable = pick({"u", "v"}) + QString::number(bound.size());
            return (chance(60) ? forall : exists)(variable, over, formula(bound + QStringList{variable}, depth + 1));
        }
        if (depth < 5 && chance(bound.isEmpty() ? 100 : 45)) {
            const QString first = formula(bound, depth + 1);
            return chance(25) ? joined("not", first)
                              : joined(pick({"and", "or", "implies"}), formula(bound, depth + 1) + first);
        }
        return bound.isEmpty() ? call("constant", {}) : leaf(bound);
    }

    QString leaf(const QStringList& bound) {
        if (bound.size() == 3 && chance(25)) {
            return call(pick({"chain", "sum"}), bound.join(u' '));
        }
        if (bound.size() == 1 || chance(20)) {
            const QString variable = pick(bound);
            return call(QStringLiteral("own%1").arg(m_random.bounded(ownTests.size())), variable);
        }
        const QString other = pick(bound.first(bound.size() - 1));
        const QString variables = chance(50) ? other + u' ' + bound.last() : bound.last() + u' ' + other;
        return call(QStringLiteral("pair%1").arg(m_random.bounded(pairTests.size())), variables);
    }

    QRandomGenerator m_random;
    const QStringList m_patterns{"pat_2", "pat_10", "p", "set_2"};
    int m_quantifiersLeft = 0;
    bool m_avoidsRepeats = false;
};

/// Sorted, and with the bindings of one name in a line sorted as text.
QStringList canonical(QStringList lines) {
    for (QString& line : lines) {
        QStringList parts = line.section(u'{', 1).chopped(3).mid(1).split("),(");
        parts.sort();
        line = line.section(u'{', 0, 0) + parts.join(u' ');
    }
    lines.sort();
    lines.removeDuplicates();
    return lines;
}

QStringList timelineOf(const rules::Result& result) {
    QStringList rows;
    const io::TableView table = rules::detailsTable(rowsOf(result));
    rows << io::toTabSeparated(table).split(u'\n');
    for (const auto& rule : result.rules) {
        rows << QStringLiteral("%1 %2").arg(int(rule->truth)).arg(int(rule->falseWithoutLinks));
    }
    return rows;
}

quint32 seedCount(quint32 byDefault) {
    const int asked = qEnvironmentVariableIntValue("LINKWRIGHT_SEEDS");
    return asked > 0 ? quint32(asked) : byDefault;
}

} // namespace

class RandomRulesTest : public QObject {
    Q_OBJECT

    const QString m_functions = RandomScenario::functions() + "constant() = false\n";

private slots:
    void everyApproachEqualsTheDefinition() {
        qsizetype findings = 0;
        int batched = 0;
        for (quint32 seed = 0; seed < seedCount(60); ++seed) {
            RandomScenario scenario(seed);
            const rules::Data data = dataOf(scenario.lines(seed % 4 == 0));
            const QString patterns = scenario.patterns();
            const auto program = programOf(scenario.rules(), patterns, m_functions, data);
            const QStringList expected = canonical(plainCheck(*program, data));
            findings += expected.size();
            batched += int(std::ranges::count_if(program->rules(), &rules::RulePlan::batchesSafely));

            QStringList timeline;
            for (const QString& approach : approachNames()) {
                const QByteArray where = QStringLiteral("seed %1, %2").arg(seed).arg(approach).toUtf8();
                rules::Options options = rules::optionsFrom({{"approach", approach}});
                const rules::Result timed = check(*program, data, options, Progress(2));
                QVERIFY2(canonical(linesOf(timed)) == expected, where);
                timeline = timeline.isEmpty() ? timelineOf(timed) : timeline;
                QVERIFY2(timelineOf(timed) == timeline, where);
                options.timeline = false;
                QVERIFY2(!options.approach.batches ||
                             linesOf(check(*program, data, options, Progress(1))) == linesOf(timed),
                         where);
            }
        }
        QVERIFY(findings > 2000);
        QVERIFY(batched > 25);
    }

    void everyJoinFindsThePairsThatAScanFinds() {
        QStringList formulas;
        for (qsizetype at = 0; at < pairTests.size(); ++at) {
            for (const QString variables : {"a b", "b a"}) {
                const QString test = call(QStringLiteral("pair%1").arg(at), variables);
                formulas << forall("a", "p", forall("b", "q", test)) << exists("a", "p", exists("b", "q", test));
            }
        }
        for (quint32 seed = 0; seed < seedCount(60) / 15; ++seed) {
            const rules::Data data = dataOf(RandomScenario(seed).lines(false));
            const auto program =
                programOf(rulesOf(formulas), patternsOf({pattern("p", "number 20"), pattern("q", "number 20")}),
                          m_functions, data);
            QCOMPARE(linesOf(check(*program, data, {}, Progress())),
                     linesOf(check(*program, data, rules::optionsFrom({{"approach", "ECC+GEAS_ori"}}), Progress())));
        }
    }

    void everyIndexOfATableFindsThePairsThatAScanFinds() {
        QStringList formulas;
        for (qsizetype at = 0; at < pairTests.size(); ++at) {
            for (const QString variables : {"a b", "b a"}) {
                const QString test = call(QStringLiteral("pair%1").arg(at), variables);
                formulas << forall("a", "t", forall("b", "t", test)) << exists("a", "t", exists("b", "t", test));
            }
        }
        for (quint32 seed = 0; seed < seedCount(60) / 15; ++seed) {
            rules::Data data = dataOf(RandomScenario(seed).lines(false));
            data.kind = rules::DataKind::Tables;
            const auto program =
                programOf(rulesOf(formulas), "<patterns><pattern><id>t</id></pattern></patterns>", m_functions, data);
            QCOMPARE(linesOf(check(*program, data, {}, Progress())),
                     linesOf(check(*program, data, rules::optionsFrom({{"approach", "ECC+IMD"}}), Progress())));
        }
    }

    /// A signature covers the formula's shape, its expressions and its patterns, as a stored fingerprint does.
    void conversionToTextAndBackChangesNoRule() {
        for (quint32 seed = 0; seed < 10; ++seed) {
            RandomScenario scenario(seed);
            const QString patterns = scenario.patterns();
            const rules::Sources xml{{"r", scenario.rules()}, {"p", patterns}, {"f", m_functions}};
            const auto signatures = [](const rules::Sources& sources) {
                const rules::Program program(specificationOf(sources, {}, {}));
                return mapped(program.rules(), &rules::RulePlan::signature);
            };
            const rules::Sources text{{"t", toRuleText(xml)}};
            QCOMPARE(signatures(text), signatures(xml));
            QCOMPARE(signatures(toXml(text)), signatures(xml));
        }
    }

    void theExplanationOfAFindingEndsInItsLabel() {
        for (quint32 seed = 0; seed < 20; ++seed) {
            RandomScenario scenario(seed);
            const rules::Data data = dataOf(scenario.lines(seed % 4 == 0));
            const QString patterns = scenario.patterns();
            const auto program = programOf(scenario.rules(), patterns, m_functions, data);
            const rules::Result result = check(*program, data, {}, Progress(1));
            const auto rows = rowsOf(result);
            for (std::size_t at = 0; at < rows.size(); at += 1 + rows.size() / 20) {
                const auto question = questionOn(*rows[at].rule, *rows[at].finding);
                QCOMPARE(explain(*program, data, question, Progress(1)).truth, !rows[at].finding->violated);
            }
        }
    }
};

LW_REGISTER_TEST(RandomRulesTest)

} // namespace lw::test

#include "random_rules_test.moc"
