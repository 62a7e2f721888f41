#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/rules/rules_fixture.h"
#include "views/rules/rule_list.h"
#include "views/widgets/table/filter_field.h"

#include <QTest>

namespace lw::test {

/// Rules over tables and streams, written as text in the window.
class RuleEditorTest : public QObject, RulesFixture {
    Q_OBJECT

    static QStringList shopIn(const Scratch& folder) {
        return {folder.write("shop.rules", R"(rule positive "An amount is above 0": for all o in orders: o.amount > 0
rule paid warning: for all o in orders: sum(p.sum for p in payments where p.order == o.id) == o.amount
rule one_id: unique orders by id
rule none: for all o in orders where o.id == 9: o.amount > 0
)"),
                folder.write("orders.csv", "id,amount,Order date\n1,5,\n2,-3,\n3,,\n4,-1,\n"),
                folder.write("payments.jsonl", "{\"order\": 1, \"sum\": 1}\n{\"order\": 1, \"sum\": 2.5}\n")};
    }

    static void openShop(Driver& driver, const Scratch& folder) {
        driver.drop(shopIn(folder));
        driver.click("confirm");
    }

    static QStringList ruleRows(Driver& driver) {
        const auto& list = driver.find<views::RuleList>();
        QStringList rows;
        for (int row = 1; row < list.topLevelItemCount(); ++row) {
            QStringList cells;
            for (int cell = 0; cell < list.columnCount(); ++cell) {
                cells << list.topLevelItem(row)->text(cell);
            }
            rows << cells.join(u'|');
        }
        return rows;
    }

    static QStringList dataFilesOf(Driver& driver) {
        return mapped(driver.state().inputs["rules"],
                      [](const auto& input) { return QFileInfo(input.path).fileName(); });
    }

    static QString remarksIn(Driver& driver) {
        return driver.find<views::SourceEditor>().focusProxy()->accessibleDescription();
    }

private slots:
    void initTestCase() { provideCli(); }

    void eachRuleHasItsResultAndCountsInTheListTheAnswerAndTheReport() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        QCOMPARE(ruleRows(driver), QStringList({"positive|failed|2|3|1", "paid|failed (warning)|3|3|1",
                                                "one_id|passed|0|4|0", "none|not checked|0|0|0"}));
        QCOMPARE(driver.text("headline"), "2 of 4 rules failed, with 5 findings in 6 records; 1 was not checked. 1 "
                                          "failed rule is only a warning.");
        QVERIFY2(!driver.text("warnings").contains("pattern"), qPrintable(driver.text("warnings")));
        QCOMPARE(driver.text("sentence"), "positive: An amount is above 0");
        QVERIFY(analysisOf(driver).data()->data.records.empty());

        QCOMPARE(runCli(home, driver.tab().commandLine() << "--fail-on-findings").status, 2);
        QCOMPARE(contentOf(home.path("inconsistencies.txt")).count('\n'), 5);
        QCOMPARE(runCli(home, {"report", "--project", driver.state().path, "--out", "report.html"}).status, 0);
        const QByteArray report = contentOf(home.path("report.html"));
        for (const char* part : {"Result of each rule", "failed (warning)", "Skipped", "unique orders by id"}) {
            QVERIFY2(report.contains(part), part);
        }
    }

    void theCountsFollowTheFilterAlsoForRulesThatAreNotChosen() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        auto& rules = driver.find<views::RuleList>();
        rules.setCurrentItem(rules.topLevelItem(1));
        driver.tab().list().filterField().setText("amount<-2");
        QTRY_COMPARE_WITH_TIMEOUT(ruleRows(driver).first(2),
                                  QStringList({"positive|failed|1 of 2|3|1", "paid|failed (warning)|1 of 3|3|1"}),
                                  patience);
        driver.tab().list().filterField().clear();
        QTRY_COMPARE_WITH_TIMEOUT(rules.topLevelItem(0)->text(2), "5", patience);
    }

    void aDismissedFindingIsFoundAsRejectedToo() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        driver.tab().list().setFocus();
        driver.press("R");
        for (const auto& [filter, count] : {std::pair("verdict=rejected", 1),
                                            {"verdict=undecided", 4},
                                            {"verdict=dismissed", 1},
                                            {"verdict=confirmed", 0}}) {
            driver.tab().list().filterField().setText(filter);
            QTRY_COMPARE_WITH_TIMEOUT(int(driver.tab().list().shownRows().size()), count, patience);
        }
    }

    void anAggregateIsExplainedWithItsValueAndRecords() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        auto& rules = driver.find<views::RuleList>();
        rules.setCurrentItem(rules.topLevelItem(2));
        driver.settle();
        driver.tab().list().select(driver.tab().list().rows()->identity(0));
        driver.settle();
        QCOMPARE(driver.text("heading"), "This record breaks paid");
        const QString why = reasons(driver);
        QVERIFY2(why.startsWith("failed for all o in orders"), qPrintable(why));
        QVERIFY2(why.contains("o.id) = 3.5 order sum line 1 1 1 line 2 1 2.5"), qPrintable(why));

        driver.click("askWhy");
        driver.choose("rule", "positive");
        driver.press("Return");
        QVERIFY2(reasons(driver).startsWith("passed for all o in orders"), qPrintable(reasons(driver)));
    }

    void errorsAndCostsAreSaidInPlaceAndTheDataIsReadOnce() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        const analyses::SharedData read = analysisOf(driver).data();
        retype(driver, "unique orders by id", "unique orders by");
        QTRY_VERIFY_WITH_TIMEOUT(analysisOf(driver).problem(), patience);
        QVERIFY(remarksIn(driver).contains("Expected"));

        retype(driver, "unique orders by", "unique orders by idd");
        QTRY_COMPARE_WITH_TIMEOUT(ruleRows(driver).at(2), "one_id|not checked|0|0|0", patience);
        QVERIFY2(remarksIn(driver).contains(QRegularExpression("3: [^:]*idd")), qPrintable(remarksIn(driver)));

        QString beforeCheck;
        connect(&analysisOf(driver), &views::RulesAnalysis::compiled, &driver.tab(),
                [&] { beforeCheck = remarksIn(driver); });
        retype(driver, "unique orders by idd", "for all a in orders: exists b in orders: a.id * b.id > 3");
        QTRY_VERIFY_WITH_TIMEOUT(beforeCheck.contains("3: The rule one_id may have to try all of orders"), patience);
        driver.settle();
        QCOMPARE(analysisOf(driver).data(), read);
    }

    void completes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const QString ofOrders = "`Order date` amount id";
        QTest::newRow("own table") << "rule r: for all o in orders: exists p in payments: o.|" << ofOrders;
        QTest::newRow("other table") << "rule r: for all o in orders:\n  exists p in payments: p.|" << "by.card sum";
        QTest::newRow("own rule") << "rule a: for all x in orders: true\nrule b: for all x in payments: x.s|" << "sum";
        QTest::newRow("declared later") << "f(o) = sum(p.| for p in payments)" << "by.card sum";
        QTest::newRow("nested") << "rule r: for all p in payments: p.by.|" << "by.card";
        QTest::newRow("group") << "rule r: for each g in orders by id: count(x in g where x.|" << ofOrders;
        QTest::newRow("previous") << "rule r: for all b in payments, a = previous(b by sum): a.s|" << "sum";
        QTest::newRow("key of previous") << "rule r: for all b in orders, a = previous(b by |" << ofOrders;
        QTest::newRow("keys") << "rule r: unique orders by id, a|" << "amount";
        QTest::newRow("undeclared") << "rule r: unique orders where o.|" << ofOrders;
        QTest::newRow("pattern") << "pattern big = all of orders\nrule r: for all o in big: o.|" << ofOrders;
        QTest::newRow("parameter") << "f(x) = x.|" << "`Order date` amount by.card id sum";
        QTest::newRow("in quotes") << "rule r: for all o in orders: o[\"O|" << "Order date";
        QTest::newRow("time") << "stream orders time |" << ofOrders;
        QTest::newRow("data") << "rule r: for all o in |" << "orders payments";
        QTest::newRow("values") << "rule r: for all o in orders: o.id in |" << "";
        QTest::newRow("keyword") << "rule r: for all o in orders whe|" << "where";
        QTest::newRow("function") << "haven(x) = 1\nf(a) = hav|" << "haven haversine";
        QTest::newRow("whole name") << "rule r: for all o in orders: o.id|" << "";
        QTest::newRow("comment") << "// for all o in |" << "";
        QTest::newRow("text") << "rule r \"one of |" << "";
    }

    void completes() {
        QFETCH(QString, text);
        QFETCH(const QString, names);
        const views::FieldsOfData data{{"orders", {"id", "amount", "Order date"}}, {"payments", {"sum", "by.card"}}};
        const qsizetype cursor = text.indexOf(u'|');
        QCOMPARE(views::completionAt(text.remove(u'|'), cursor, data).names.join(u' '), names);
    }

    void dataJoinsByItsNameAndIsListedWithoutRecords() {
        const Home home;
        Driver driver;
        openShop(driver, home);
        home.write("log.jsonl", "{\"ts\": \"2025-01-01 08:00:00\", \"order\": 7}\n");
        QCOMPARE(QProcess::execute("gzip", {home.path("log.jsonl")}), 0);
        driver.drop({home.path("log.jsonl.gz"), home.write("payments.ndjson", "{\"order\": 1, \"sum\": 5}\n")});
        QCOMPARE(dataFilesOf(driver), QStringList({"orders.csv", "log.jsonl.gz", "payments.ndjson"}));

        analysisOf(driver).appendText(
            "Add", "stream log time ts\nrule known: for all e in log: exists o in orders: o.id == e.order");
        driver.settle();
        QCOMPARE(ruleRows(driver).last(), "known|failed|1|1|0");
        driver.click("showRecords");
        driver.choose("Table", "log");
        QCOMPARE(Driver::cellsOf(driver.find<views::ResultTable>("Records")).first().first(2),
                 QStringList({"1", "2025-01-01 08:00:00:000"}));
        driver.press("Escape");

        driver.click("saveText");
        driver.chooseFile(home.path("saved.rules"));
        QCOMPARE(QString::fromUtf8(contentOf(home.path("saved.rules"))), analysisOf(driver).text());
    }

    void aDismissedTotalCountsAgainWhenItsRecordsChange() {
        const Home home;
        Driver driver({home.write("r.rules", "rule whole: sum(o.n for o in t) < 5\n"
                                             "rule by_key: for each g in t by k: sum(o.n for o in g) < 5\n"),
                       home.write("t.jsonl", R"({"k": "a", "n": 6})")});
        driver.tab().list().setFocus();
        driver.press("R");
        driver.press("R");
        const QStringList check{"check", "--project", driver.state().path, "--out", "-"};
        QCOMPARE(runCli(home, check).output, "");
        home.write("t.jsonl", R"({"k": "a", "n": 600})");
        QCOMPARE(runCli(home, check).output.count(u'\n'), 2);
    }

    void verdictsOnTextRulesTravelByPackAndMerge() {
        const Home home;
        QCOMPARE(runCli(home, QStringList{"import", "--project", "mine.linkwright"} + shopIn(home)).status, 0);
        QCOMPARE(runCli(home, {"pack", "--project", "mine.linkwright", "--out", "pack.zip"}).status, 0);
        QVERIFY(QFile::copy(home.path("mine.linkwright"), home.path("theirs.linkwright")));
        {
            Driver driver({home.path("theirs.linkwright")});
            driver.press("Ctrl+4");
            driver.tab().list().setFocus();
            driver.press("R");
            driver.press("R");
            retype(driver, "o.id == 9", "o.id == 1");
            driver.settle();
        }
        const QStringList check{"check", "--project", "mine.linkwright", "--fail-on-findings"};
        QCOMPARE(runCli(home, check).status, 2);
        const auto merged =
            runCli(home, {"merge", "theirs.linkwright", "--project", "mine.linkwright", "--keep", "theirs"});
        QVERIFY2(merged.status == 0, qPrintable(merged.errors));
        QCOMPARE(runCli(home, check).status, 0);

        Driver driver({runCli(home, {"unpack", "pack.zip", "--out", home.path("unpacked")}).output.trimmed()});
        driver.press("Ctrl+4");
        QVERIFY(analysisOf(driver).text().contains("o.id == 9"));
        QCOMPARE(driver.tab().status(), "0 of 5 reviewed");
    }
};

LW_REGISTER_TEST(RuleEditorTest)

} // namespace lw::test

#include "rule_editor_test.moc"
