#include "core/base/mapped.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/formats/result_output.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace std::chrono_literals;

namespace lw::test {

class TextTest : public QObject {
    Q_OBJECT

    const TextCheck::Files m_shop{
        {"orders.csv", "id,customer,amount,Order date,shipped,land\n"
                       "1,007,10,2025-01-02,2025-01-03T08:00:00,NA\n"
                       "2,7,NA,2025-01-05,2025-01-04T08:00:00,DE\n"
                       "3,,900,2025-01-06,,DE\n"
                       "3,8,ten,2025-01-07,soon,FR\n"
                       "5,8,,2025-01-08,2025-01-09T08:00:00,FR\n"
                       "6,8,20,2025-01-08,2025-01-09T08:00:00,FR\n"},
        {"customers.csv", "id,limit\n007,5\n8,\n"},
        {"payments.csv", "order,amount\n1.0,0.1\n1,9.9\n3,1\n6,free\n"},
        {"empty.csv", "id,n\n"},
        {"log.jsonl", R"({"ts": "2026-01-01T10:00:20Z", "kind": "req", "id": 4, "at": {"floor": 9}, "ok": false})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:00Z", "kind": "req", "id": 1, "at": {"floor": 1}, "ok": true})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:00Z", "kind": "resp", "id": 1})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:02Z", "kind": "req", "id": 2})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:03Z", "kind": "req", "id": 3})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:07.000001Z", "kind": "resp", "id": 2})"
                      "\n"
                      R"({"ts": "2026-01-01T10:00:08Z", "kind": "resp", "id": 3})"
                      "\n"}};
    const QString m_answered = "for all q in log where q.kind == \"req\": exists r in log within 5 s after q: "
                               "r.kind == \"resp\" and r.id == q.id";

    static QString outcomeOf(const rules::RuleResult& rule) {
        QStringList parts;
        for (const rules::Finding& finding : rule.findings) {
            const auto lines =
                mapped(finding.records, [](const auto& bound) { return QString::number(bound.record->line); });
            parts << u'[' + (lines.join(u' ') + u' ' + remarkOn(finding)).trimmed() + u']';
        }
        return (parts << (rule.unchecked.isEmpty() ? QStringLiteral("%1+%2").arg(rule.checked).arg(rule.skipped)
                                                   : rule.unchecked))
            .join(u' ');
    }

    /// A live check of one rule on the stream log.
    struct Live {
        explicit Live(const QString& rule)
            : program(programOf("stream log time ts\nrule r: " + rule, {}, {}, {})),
              check(*program, rules::Selection::everything(*program), {.isLive = true}, Progress(1)) {}

        void send(qint64 time, const std::string& kind, const std::string& id) {
            ++count;
            rules::Record record{.number = count - 1, .line = count, .time = time};
            record.fields.add("kind", kind);
            record.fields.add("id", id);
            check.take(rules::tableOfRecords("log", {std::make_shared<const rules::Record>(record)}, 1));
        }
        QStringList news() { return linesOf(check.takeNew()); }

        std::unique_ptr<rules::Program> program;
        rules::Check check;
        qint64 count = 0;
    };

private slots:
    void means_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const QString& formula, const char* outcome) {
            QTest::newRow(qPrintable(formula)) << formula << outcome;
        };
        row("for all o in orders: o.amount <= 500",
            R"([5 The field "amount" holds "ten", which is not a number.] [4] 4+2)");
        row("for all o in orders: o.land == \"FR\" or o.amount <= 500", "[4] 5+1");
        row("for all o in orders: has(o.amount) and has(o.land)", "[3] [6] 6+0");
        row("for all o in orders: isNumber(o.amount)", "[5] 4+2");
        row("for all o in orders: o.shipped >= o[\"Order date\"]",
            R"([5 The field "shipped" holds "soon", which is not a date.] [3] 5+1)");
        row(R"(for all o in orders: o["Order date"] < "2025-01-07" + 1 d)", "[6] [7] 6+0");
        row(R"(for all o in orders where o.id == 1: o.shipped == "2025-01-03 08:00")", "1+0");
        row("for all o in orders: o.land not in [\"NA\", \"DE\"]", "[2] [3] [4] 6+0");
        row("for all o in orders: exists c in customers: c.id == o.customer", "[3] 5+1");
        row("for all o in orders, c in customers where c.id == o.customer: o.id > c.limit", "[2 2] 2+4");
        row("for all p in payments: exists o in orders: o.id == p.order", "4+0");
        row("unique \"orders\" by \"id\"", "[4 5 id = 3 (2 records)] 6+0");
        row("unique orders where o.id != 3 by customer, lower(o.land)",
            "[6 7 customer = 8, lower(o.land) = fr (2 records)] 4+0");
        row("for each g in orders by land: g.land == \"FR\" or distinct(o.id for o in g) == 1",
            "[3 4 land = DE (2 records)] 6+0");
        row("for all o in orders where o.land != \"DE\" and o.id != 3: sum(p.amount for p in payments where p.order == "
            "o.id) == 10",
            R"([5 The field "amount" holds "free", which is not a number.] [6] 2+1)");
        row("for all b in orders, a = previous(b by land): a.id < b.id - 1", "[4 3] [7 6] 6+0");
        row("exists o in orders: o.land == \"DE\"", "6+0");
        row("exists o in orders: o.land == \"UK\"", "[] 6+0");
        row("count(x in empty) > 0", "[count(x in empty) = 0] 0+0");
        row("for all o in orders, c in customers where c.id == o.land: c.limit > 0",
            "No record of orders has a partner in customers.");
        row("for all o in orders, c in customers where c.id == o.land: false", "6+0");
        row("unique empty by id", "There is no record of empty that the rule applies to.");
        row("for all o in orders where o.id == 5: o.amount > 0",
            "Its one record was skipped, because of an empty field or an open window.");
        row("unique orders by custmer", R"(No record of orders has the field "custmer". Did you mean "customer"?)");
        row("unique order by id", R"(There is no data called order. Did you mean "orders"?)");
        row(m_answered, "[4] 3+1");
        row("for all e in log: count(x in log within 2 s before e) < 1", "[3] [4] [5] [7] 7+0");
        row("for all b in log, a = previous(b): seconds(b.ts - a.ts) < 12", "[1 7] 7+0");
        row("for all e in log: e.at.floor < 5 and e.ok == true", "[1] 2+5");
    }

    void means() {
        QFETCH(QString, formula);
        QFETCH(QString, outcome);
        QCOMPARE(outcomeOf(*TextCheck("stream log time ts\nrule r: " + formula, m_shop).result.rules[0]), outcome);
    }

    void readsValuesAsTheyAreMeant_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* formula, const char* outcome) { QTest::newRow(formula) << formula << outcome; };
        row("for all x in t: x.end - x.start <= 5 s", "[3] 3+0");
        row("for all x in t: seconds(x.end - x.start) <= 5", "[3] 3+0");
        row("for all x in t: x.end - x.start <= 5", "[3] 3+0");
        row("for all x in t: x.end <= x.start + 2 * LIMIT", "[3] 3+0");
        row(R"(for all x in t: x.start < "2025-01-02")", "[4] 3+0");
        row("for all x in t: x.ts <= x.start and x.ts >= 1735689700", "[2] 3+0");
        row(R"(for all x in brands: x.day <= "2024-12-31")", "[2] 3+0");
        row("for all x in brands: x.day <= x.due", "[2] 3+0");
        row("for all x in fuel: x.amount > 0", "[4] 3+0");
        row("unique brands by code", "3+0");
        row("for all x in t: x.wait <= 1 s", "[4] 3+0");
        row("for each g in t by one: max(x.end for x in g) - min(x.start for x in g) < 1 d",
            "[2 3 4 one = 1 (3 records)] 3+0");
        row("for all x in t: x.net + x.tax == x.gross", "[4] 3+0");
        row("sum(x.net for x in t) == 0.6", "3+0");
        row("for all x in t: x.paid == false", "[2] [3] 3+0");
        row("for all x in t: x.paid", "[4] 3+0");
        row("for all x in t: has(x.none)", "[2] [3] [4] 3+0");
        row(R"(for all x in t: x.note != "")", "[3] 3+0");
        row("for all x in t: x.id != 9007199254740993", "[2] 3+0");
        row(R"(for all x in traced: x.level == "INFO" and has(x.fields) and "b" in x.fields.tags)", "[2] 2+0");
    }

    void readsValuesAsTheyAreMeant() {
        QFETCH(QString, formula);
        QFETCH(QString, outcome);
        const TextCheck run(
            "const LIMIT = 2.5 s\nstream t time ts\nrule r: " + formula,
            {{"T_2025-01-31.csv", "ts,start,end,wait,one,net,tax,gross,paid,none,note,id\n"
                                  "1735689600,1735689600,1735689604,900,1,0.1,0.2,0.3,1,NULL,a,9007199254740993\n"
                                  "1735689700,1735689700,1735689760,1000,1,0.2,1.1,1.3,Yes,NULL,,9007199254740992\n"
                                  "1735889700,1735889700,1735889705,1001,1,0.3,0.1,0.41,no,NULL,c,1\n"},
             {"brands.csv",
              "brand,amount,day,code,due\nShell,5,20250301,12E3,2025-02-01\nBP,6,20240301,12000,2025-02-01\n"
              "Esso,-40,20240302,7,2025-02-01\n"},
             {"fuel.csv", "brand,amount\nShell,5\nBP,6\nTotal,-40\n"},
             {"traced.jsonl",
              R"({"timestamp": "2025-01-01T10:00:00Z", "level": "INFO", "fields": {"tags": ["a", "b"]}})"
              "\n"
              R"({"timestamp": "2025-01-01T10:00:01Z", "level": "INFO", "fields": {"tags": ["ab"]}})"}});
        QCOMPARE(outcomeOf(*run.result.rules[0]), outcome);
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(text) << text << message; };
        row("rul a: true",
            R"(1:1: Expected a rule, a stream, a pattern, a constant or a function, not "rul". Did you mean "rule"?)");
        row("rule a: true\nrule a: true", "2:6: a is already defined on line 1. Rename one of them.");
        row("rule a: for all x in t: machtes(x.a, \"b\")",
            R"(1:25: There is no function called machtes. Did you mean "matches"?)");
        row("rule a: for all x in t: x.a + 1", "1:29: A bool is needed here, not a number.");
        row("rule a: for all x in t: x.a < 2025-10-31", R"(1:31: Put a date in quotes, as in "2025-01-31".)");
        row("rule a: for all x in t: exists y in t within 5 after x: true",
            R"(1:48: Expected a unit of time (ms, s, min, h or d), not "after".)");
        row("rule a: for all x in t: exists y in t within 5 s after x: true",
            "1:50: A window needs the times of the records. Declare them with: stream t time FIELD");
        row("rule a: for all x in t: exists x in t: true",
            "1:25: The variable x already stands for another record. Give it another name.");
        row("rule a: for each g in t by k: g.v > 0",
            R"(1:33: The records of the group g may differ in "v". Use an aggregate, such as max(x.v for x in g).)");
        row("pattern p = last 1 of t\nrule a: for all x in p: exists y in t: true",
            "2:37: This rule ranges over patterns, and there is no pattern called t.");
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(errorOf([&] { programOf(text, {}, {}, {}); }).section(u':', 1), message);
    }

    void aStreamsTimeMayBeInTwoColumnsAndFinerThanAMillisecond() {
        const QString opened = "\nrule r: for all c in t where c.event == \"close\": exists o in t within 1 h before "
                               "c: o.event == \"open\"";
        const TextCheck split(
            "stream t time Date, Time" + opened,
            {{"t.csv",
              "Date,Time,event\n2025-03-01,23:50:00,open\n2025-03-02,00:10:00,close\n2025-03-02,00:51:00,close\n"}});
        QCOMPARE(outcomeOf(*split.result.rules[0]), "[4] 2+0");
        const TextCheck fine(
            "stream t time time" + opened,
            {{"t.csv", "event,time\nclose,2025-03-01 06:00:00.088900\nopen,2025-03-01 06:00:00.088100\n"}});
        QCOMPARE(outcomeOf(*fine.result.rules[0]), "1+0");
    }

    void explainsAnAggregateWithItsRecords() {
        const TextCheck run("paid(o) = sum(p.amount for p in payments where p.order == o.id)\n"
                            "rule r: for all o in orders where o.id < 2:\n  paid(o) > o.amount",
                            m_shop);
        const rules::RuleResult& rule = *run.result.rules[0];
        QCOMPARE(
            textOf(explain(*run.program, run.data, questionOn(rule, rule.findings.back()), Progress())),
            "false: for all o in orders where o.id < 2  [o is line 2]\n"
            "  false: paid(o) > o.amount  [o.amount = 10, o.id = 1]\n"
            "    value: sum(p.amount for p in payments where p.order == o.id) = 10  [2 records of payments (line 2: "
            "0.1; line 3: 9.9)]\n");
    }

    void anEditReusesTheOtherRulesAndAFaultLosesNone() {
        const TextCheck first("rule a: unique orders by id\nrule b: unique orders by land", m_shop);
        const auto edited = programOf("rule c: unique orders by lnd\nrule a: unique orders by id", {}, {}, first.data);
        const rules::Result second = check(*edited, first.data, {}, Progress(), first.result);
        QCOMPARE(second.rules[1], first.result.rules[0]);
        QCOMPARE(second.rules[0]->error->location().column, 26);
    }

    void aGroupKeepsItsKeyWhenItGrows() {
        const auto keyOf = [](const QByteArray& rows) {
            const TextCheck run("rule r: unique t by k", {{"t.csv", "k,v\n" + rows}});
            return contentKeyOf(*run.result.rules[0], run.result.rules[0]->findings.at(0));
        };
        QCOMPARE(keyOf("a,1\na,2\n"), keyOf("a,3\na,1\na,2\n"));
        QVERIFY(keyOf("a,1\na,2\n") != keyOf("b,1\nb,2\n"));
    }

    void limitsStrikeAlikeAtAnyThreadCount() {
        QByteArray rows = "ts,v\n";
        for (int row = 0; row < 12'000; ++row) {
            rows += QByteArray::number(1'750'000'000'000 + row) + ",1\n";
        }
        for (const QString set : {"t", "p"}) {
            QString text = set == u"p" ? "stream t time ts\npattern p = last 1 of t\n" : "";
            for (int rule = 0; rule < 5; ++rule) {
                text +=
                    QStringLiteral("rule r%1: for all a in %2: a.v < %3\n").arg(rule).arg(set).arg(rule == 4 ? 2 : 0);
            }
            const TextCheck read(text, {{"t.csv", rows}});
            const auto counts = [&](int threads) {
                const auto result = check(*read.program, read.data, {.mostFindings = 3500, .mostFindingsInAll = 9000},
                                          Progress(threads));
                return mapped(result.rules,
                              [](const auto& rule) { return rule->stopped ? int(rule->findings.size()) : -1; });
            };
            QCOMPARE(counts(1), QList({3500, 3500, 2000, 1800, -1}));
            QCOMPARE(counts(4), counts(1));
        }
    }

    void saysWhichRulesAreQuadratic() {
        const auto program =
            programOf("rule keys: for all a in t: exists b in u: a.k == b.k or a.j == b.j\n"
                      "rule overlap: for all a in t, b in t: a.id < b.id implies a.to <= b.from or b.to <= a.from\n"
                      "rule slow: for all a in t: exists b in u: contains(a.k, b.k)\n"
                      "rule agree: for all a in pattern t: for all b in pattern t: a.k == b.k implies a.j == b.j",
                      {}, {}, {.kind = rules::DataKind::Tables, .tables = {"t"}});
        QCOMPARE(mapped(warningsOnCost(*program), [](const QString& text) { return text.section(u' ', 2, 2); }),
                 QStringList{"slow"});
        const auto inner = [&](std::size_t rule) {
            return describePlan(program->rules()[rule], *program).section(u';', 1);
        };
        QCOMPARE(inner(0), " records for b are looked up by k (hash index) or looked up by j (hash index)");
        QCOMPARE(inner(1), " records for b are looked up by from, to (range index)");
        QCOMPARE(inner(3), " records for b are looked up by k (hash index) and passed over where they agree in j");
    }

    void aSilentFeedRaisesItsOverdueFindings() {
        Live feed(m_answered);
        feed.send(1000, "req", "1");
        feed.check.passTime(4900ms);
        QCOMPARE(feed.news(), QStringList());
        feed.check.passTime(200ms);
        QCOMPARE(feed.news(), QStringList{"r(VIOLATED,{(q,1)})"});
    }

    void aRecordFromTheFarFutureClosesNoWindow() {
        for (const bool comesFirst : {false, true}) {
            Live feed(m_answered);
            feed.send(comesFirst ? 3'600'000 : 0, "other", "9");
            QCOMPARE(feed.news(), QStringList());
            feed.send(1000, "req", "1");
            feed.send(3'601'000, "other", "9");
            QCOMPARE(feed.news(), QStringList());
            feed.send(3000, "resp", "1");
            feed.send(4000, "req", "2");
            feed.send(9001, "other", "9");
            QCOMPARE(feed.news(), QStringList{"r(VIOLATED,{(q,5)})"});
        }
    }

    void aStreamIsHeldOnlyAsFarAsItsWindowsReach() {
        Live feed(
            "for all b in log, a = previous(b by id): count(x in log within 1 min before b) < 99 and a.kind == b.kind");
        feed.send(0, "first", "rare");
        for (int second = 1; second < 600; ++second) {
            feed.send(1000 * second, "req", "common");
            QVERIFY(second % 20 != 0 || (feed.news().isEmpty() && feed.check.heldRows() < 150));
        }
        feed.send(600'000, "second", "rare");
        QCOMPARE(feed.news(), QStringList{"r(VIOLATED,{(b,601),(a,1)})"});
    }

    void convertsXmlToTextAndBack() {
        const rules::Sources xml{
            {"r",
             "<rules>\n<!-- Why. -->\n<rule><id>a-1</id><description>Says \"so\"</description><formula>" +
                 forall("x", "pat", joined("implies", call("not", "x") + exists("by", "my table", call("d", "x by")))) +
                 "</formula></rule></rules>"},
            {"p", patternsOf({pattern("pat", "time 120000", "not")})},
            {"f", "const x = 5\nd(a, b) = a.by < x // near\nnot(c) = true"}};
        const QString text = toRuleText(xml);
        QCOMPARE(text, "const x = 5\nd(a, b) = a.by < x // near\n`not`(c) = true\n\n"
                       "pattern pat = last 2 min of everything where `not`(xx)\n\n"
                       "// Why.\nrule `a-1` \"Says \\\"so\\\"\":\n    for all x in pat:\n"
                       "        `not`(x) implies (exists `by` in pattern `my table`:\n            d(x, `by`))\n");
        QVERIFY(toRuleText(rules::toXml({{"t", text}})).endsWith(text.section("// Why.\n", 1)));
    }

    void conditionsInPlaceBecomeFunctionsAndTheRestIsRefused() {
        const QString text = "pattern p = last 3 of t where not r.x < 1 s\nrule a: for all u in p where u.x > 1: u.x < "
                             "2000 || u.x > 3000\n";
        const rules::Sources xml = rules::toXml({{"t", text}});
        const rules::Data data =
            dataOf(rawLine(0, R"("x": 2500)") + rawLine(1, R"("x": 1500)") + rawLine(2, R"("x": 5)"));
        for (const auto& program :
             {programOf(text, {}, {}, data), programOf(xml.rules.text, xml.patterns.text, xml.functions.text, data)}) {
            QCOMPARE(linesOf(check(*program, data, {}, Progress())), QStringList{"a(VIOLATED,{(u,1)})"});
        }
        QCOMPARE(errorOf([&] { rules::toXml({{"t", text + "rule b: unique t by x"}}); }),
                 "t:3:6: The rule b has no form in XML, which can only range over patterns.");
    }
};

LW_REGISTER_TEST(TextTest)

} // namespace lw::test

#include "text_test.moc"
