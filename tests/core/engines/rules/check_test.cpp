#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/result_output.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class CheckTest : public QObject {
    Q_OBJECT

    const QString m_functions = "same(a, b) = a.k == b.k\nbig(c) = c.x > 5\nnever(a, b) = false\n"
                                "isIn(c) = c.gate == \"in\"\nisOut(c) = c.gate == \"out\"\n"
                                "near(a, b) = hypot(a.x - b.x, a.y - b.y) < 2\n";
    const QString m_gates =
        patternsOf({pattern("pat_in", "time 100", "isIn"), pattern("pat_out", "time 300", "isOut")});
    const QString m_twins = patternsOf({pattern("pat_a", "time 100"), pattern("pat_b", "time 100")});
    const QString m_hasPartner = forall("a", "pat_a", exists("b", "pat_b", call("same", "a b")));
    const QString m_leftAfterEntering = forall("o", "pat_out", exists("i", "pat_in", call("same", "i o")));
    const QByteArray m_visit = rawLine(0, R"("k": 1, "gate": "in")") + rawLine(50, R"("k": 1, "gate": "out")");

    rules::Result resultOf(const QStringList& formulas, const QString& patterns, const QByteArray& lines,
                           const rules::Options& options = {}) const {
        const rules::Data data = dataOf(lines);
        return check(*programOf(rulesOf(formulas), patterns, m_functions, data), data, options, Progress());
    }

private slots:
    void aStateBetweenTwoChangesIsMomentary() {
        const auto result = resultOf({m_hasPartner}, m_twins, rawLine(7, R"("k": 1)") + rawLine(8, R"("x": 1)"));
        QCOMPARE(linesOf(result), QStringList({"r1(VIOLATED,{(a,1)})", "r1(VIOLATED,{(a,2)})"}));
        const auto& findings = result.rules[0]->findings;
        QVERIFY(findings[0].momentary);
        QCOMPARE(findings[0].ended->time, 7);
        QVERIFY(!findings[1].momentary);
        QCOMPARE(findings[1].began.time, 8);
        QCOMPARE(findings[1].ended->time, 108);
    }

    void aFindingThatOnlyTheDrainCausesIsMarked() {
        const auto drained = resultOf({m_leftAfterEntering}, m_gates, m_visit);
        QVERIFY(drained.rules[0]->truth);
        QCOMPARE(drained.rules[0]->findings.at(0).began, rules::Instant({100, 2, true}));

        const auto real = resultOf({m_leftAfterEntering}, m_gates, m_visit + rawLine(200, ""));
        QVERIFY(!real.rules[0]->truth);
        QCOMPARE(real.rules[0]->findings.at(0).began, rules::Instant({100, 3, false}));
    }

    void aMonthOfFreshnessDoesNotStopOthersExpiring() {
        const QString patterns =
            patternsOf({pattern("pat_in", "time 100", "isIn"), pattern("pat_out", "time 2592000000", "isOut")});
        const auto result = resultOf({m_leftAfterEntering}, patterns, m_visit + rawLine(200, ""));
        QCOMPARE(linesOf(result), QStringList{"r1(VIOLATED,{(o,2)})"});
        QVERIFY(!result.rules[0]->findings[0].ended);
    }

    void aRuleFalseWithoutLinksSaysSoButNotForWarmingUp() {
        const QString anyBig = exists("a", "pat_a", call("big", "a"));
        const QByteArray small = rawLine(0, R"("x": 1)");
        const QByteArray big = rawLine(10, R"("x": 9)");
        QVERIFY(resultOf({anyBig}, m_twins, small).rules[0]->falseWithoutLinks);
        QVERIFY(!resultOf({anyBig}, m_twins, small + big).rules[0]->falseWithoutLinks);
        QVERIFY(resultOf({anyBig}, m_twins, big + rawLine(500, R"("x": 9)")).rules[0]->falseWithoutLinks);
    }

    void anUpdateIsADeletionAndAnAddition() {
        const QByteArray lines =
            changeLine("+", "pat_b", "B", R"("k": 1)") + changeLine("+", "pat_a", "ctx_4", R"("k": 1)") +
            changeLine("+", "pat_a", "ctx_4", R"("k": 2)") + changeLine("u", "pat_b", "B", R"("k": 1)");
        const auto result = resultOf({m_hasPartner}, m_twins, lines);
        QCOMPARE(linesOf(result), QStringList{"r1(VIOLATED,{(a,5)})"});
        QVERIFY(result.rules[0]->findings[0].momentary);
    }

    void aRuleWhoseLinksExplodeIsStoppedAlone() {
        QByteArray lines;
        for (int time = 0; time < 90; ++time) {
            lines += rawLine(time, R"("x": 9)");
        }
        const QString all = forall("a", "pat_a", forall("b", "pat_b", call("never", "a b")));
        for (const QString& approach : approachNames()) {
            const auto result = resultOf({all, forall("a", "pat_a", joined("not", call("big", "a")))}, m_twins, lines,
                                         rules::optionsFrom({{"approach", approach}, {"max-findings", 100}}));
            QCOMPARE(result.rules[0]->stopped->message(),
                     "rules.xml:2: The rule r1 was stopped at the limit of 100 findings. Make the rule more specific, "
                     "or raise \"Max. findings per rule\" (on the command line, --max-findings).");
            QCOMPARE(int(result.rules[0]->findings.size()), 100);
            QCOMPARE(int(result.rules[1]->findings.size()), 90);
        }
    }

    void anEditRechecksOnlyTheRulesThatItTouches() {
        const rules::Data data = dataOf(rawLine(0, R"("k": 1, "x": 7)"));
        const QString rules = rulesOf({m_hasPartner, forall("a", "pat_a", call("big", "a"))});
        const auto checked = [&](const QString& patterns, const QString& functions, const rules::Result& earlier) {
            return check(*programOf(rules, patterns, functions, data), data, {}, Progress(), earlier);
        };
        const auto first = checked(m_twins, m_functions, {});
        const auto second = checked(m_twins, "// moved\n" + QString(m_functions).replace("> 5", "> 8"), first);
        QCOMPARE(second.rules[0], first.rules[0]);
        QCOMPARE(linesOf(second), QStringList({"r1(VIOLATED,{(a,1)})", "r2(VIOLATED,{(a,1)})"}));

        const auto third =
            checked(patternsOf({pattern("pat_b", "time 200"), pattern("pat_a", "time 100")}), m_functions, first);
        QCOMPARE(third.rules[1], first.rules[1]);
        QCOMPARE(linesOf(third), QStringList());
        QCOMPARE(third.patterns[1].matched, 1);
    }

    void aFindingsKeyFollowsItsRecordsContents() {
        const auto keyOf = [&](const QString& variable, const QByteArray& lines) {
            const auto result = resultOf({forall(variable, "pat_a", call("big", variable))}, m_twins, lines);
            return contentKeyOf(*result.rules[0], result.rules[0]->findings.at(0));
        };
        const QByteArray key = keyOf("a", rawLine(5, R"("x": 1, "k": 2)"));
        QCOMPARE(keyOf("renamed", rawLine(9, R"("x": 9)") + rawLine(5, R"("k": 2, "x": 1)")), key);
        QVERIFY(keyOf("a", rawLine(5, R"("x": 1, "k": 3)")) != key);
        QVERIFY(keyOf("a", rawLine(6, R"("x": 1, "k": 2)")) != key);
    }

    void renamingVariablesKeepsEachPairsKey() {
        const auto keyOf = [&](const QString& outer, const QString& inner) {
            const auto result =
                resultOf({forall(outer, "pat_out", forall(inner, "pat_in", call("never", outer + u' ' + inner)))},
                         m_gates, m_visit);
            return contentKeyOf(*result.rules[0], result.rules[0]->findings.at(0));
        };
        QCOMPARE(keyOf("z", "b"), keyOf("a", "b"));
    }

    void recordsWithoutTimesDifferByPatternTableAndName() {
        const auto keyOf = [](const std::string& group, const std::string& id, qint64 line = 1) {
            return contentKeyOf(rules::Record{.line = line, .id = id, .group = group});
        };
        QVERIFY(keyOf("doors", "door_1") != keyOf("doors", "door_2"));
        QVERIFY(keyOf("doors", "ctx_1") != keyOf("gates", "ctx_1"));
        QCOMPARE(keyOf("doors", "ctx_1"), keyOf("doors", "ctx_27"));
        QVERIFY(keyOf("old", "old:2", 2) != keyOf("new", "new:2", 2));
        QCOMPARE(keyOf("old", "old:2", 2), keyOf("old", "old:9", 9));
    }

    void warnsOfFaultyFieldsAndEmptyPatterns() {
        const auto result =
            resultOf({forall("a", "pat_in", call("big", "a"))}, m_gates, rawLine(0, R"("x": "n/a")") + rawLine(1, ""));
        QCOMPARE(warningsOf(result),
                 QStringList(
                     {"No record has the field \"gate\".", "The field \"x\" is missing in 1 of 2 records.",
                      "The field \"x\" is not a number in 1 of 2 records.",
                      "No record matches the 2 patterns pat_in and pat_out, so rules on them have nothing to check."}));
    }

    void thePlanNamesItsIndexes() {
        const QString clash =
            joined("implies", joined("and", call("big", "b") + call("near", "a b")) + call("same", "a b"));
        const auto program = programOf(rulesOf({m_hasPartner, forall("a", "pat_a", forall("b", "pat_b", clash))}),
                                       m_twins, m_functions, {});
        QCOMPARE(describePlan(program->rules()[0], *program),
                 "records for a are checked one by one; records for b are looked up by k (hash index)");
        QCOMPARE(describePlan(program->rules()[1], *program),
                 "records for a are checked one by one; records for b are filtered as they arrive and looked up by x, "
                 "y (grid index)");
    }

    void recordsAreLetGoOnceTheyLeaveTheirWindows() {
        rules::Data data = dataOf(rawLine(0, R"("x": 1)") + rawLine(1, R"("x": 9)") + rawLine(500, R"("x": 1)"));
        const auto program = programOf(rulesOf({forall("a", "pat_a", call("big", "a"))}), m_twins, m_functions, data);
        rules::Check run(*program, rules::Selection::everything(*program), {}, Progress());
        run.feed(data.records);
        QCOMPARE(data.records[1].use_count(), 1);
        QCOMPARE(linesOf(run.takeNew()).size(), 2);
        run.forget(0);
        QCOMPARE(data.records[0].use_count(), 1);
        run.finish();
        QCOMPARE(linesOf(run.takeNew()), QStringList());
    }

    void explainsAFindingAndWhyARuleHeld() {
        const rules::Data data = dataOf(m_visit + rawLine(200, R"("k": 2, "gate": "in")"));
        const auto program = programOf(rulesOf({m_leftAfterEntering}), m_gates, m_functions, data);
        const auto answer = [&](const rules::Question& question) {
            return textOf(explain(*program, data, question, Progress()));
        };
        const auto result = check(*program, data, {}, Progress());
        QCOMPARE(
            answer(questionOn(*result.rules[0], result.rules[0]->findings.at(0))),
            "false: for all o in pat_out  [the record chosen for o is line 2; the condition fails for 1 of 1 record]\n"
            "  false: there is i in pat_in  [pat_in contains no records]\n");
        QCOMPARE(
            answer({"r1", {{"o", 1}}}),
            "true: for all o in pat_out  [the record chosen for o is line 2; the condition fails for 0 of 1 record]\n"
            "  true: there is i in pat_in  [the condition is met by 1 of 1 record; the example shown for i is line 1]\n"
            "    true: same(i, o)  [i.k = 1, o.k = 1]\n");
        QVERIFY(answer({"r1", {{"o", 0}}}).contains("the record chosen for o does not belong to pat_out"));
        QCOMPARE(errorOf([&] { answer({"r1", {{"z", 0}}}); }),
                 "The rule r1 has no variable called z. Its variables are: i, o.");
    }

    void manyRulesTogetherAreStoppedAndASmallOneIsNot() {
        QByteArray lines;
        for (int count = 0; count < 30; ++count) {
            lines += rawLine(count, count % 10 == 0 ? R"("x": 1)" : R"("x": 9)");
        }
        const rules::Data data = dataOf(lines);
        const QString greedy = forall("a", "pat_a", forall("b", "pat_b", call("never", "a b")));
        const QString modest = forall("a", "pat_a", call("big", "a"));
        const rules::Options options{.mostFindings = 1000, .mostFindingsInAll = 2000};
        const auto many = programOf(rulesOf(QStringList(9, greedy) << modest), m_twins, m_functions, data);
        const rules::Result result = check(*many, data, options, Progress(4));
        QVERIFY(rowsOf(result).size() <= 4000);
        QVERIFY(std::ranges::any_of(result.rules, [](const auto& rule) {
            return rule->stopped && rule->stopped->cause().contains("all rules together exceeded the limit of 2000");
        }));
        QVERIFY(!result.rules.back()->stopped);
        QCOMPARE(int(result.rules.back()->findings.size()), 3);

        // With fewer rules there is room again, for whichever were stopped.
        const auto few = programOf(rulesOf(QStringList(2, greedy)), m_twins, m_functions, data);
        const rules::Result crowded = check(*many, data, {.mostFindingsInAll = 100}, Progress());
        QCOMPARE(int(rowsOf(check(*few, data, options, Progress(), crowded)).size()), 1800);
    }

    void givesTheSameResultOnAnyNumberOfThreads() {
        QByteArray lines;
        for (int count = 0; count < 9000; ++count) {
            lines += rawLine(count * 3, "\"k\": " + QByteArray::number(count * count % 97) +
                                            ", \"gate\": " + (count % 3 ? "\"in\"" : "\"out\""));
        }
        const rules::Data data = dataOf(lines);
        const auto program =
            programOf(rulesOf({m_leftAfterEntering, joined("not", m_leftAfterEntering)}), m_gates, m_functions, data);
        const QStringList one = linesOf(check(*program, data, {}, Progress(1)));
        QVERIFY(one.size() > 1000);
        QCOMPARE(linesOf(check(*program, data, {}, Progress(4))), one);
    }
};

LW_REGISTER_TEST(CheckTest)

} // namespace lw::test

#include "check_test.moc"
