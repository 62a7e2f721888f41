#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// Input that is empty, partial or misspelt must not give an answer that looks complete.
class UncheckedInputTest : public QObject {
    Q_OBJECT

    static void provide(const Scratch& folder) {
        const QByteArray orders = "id,customer,note\n1,a,x\n2,b,y\n3,c,z\n";
        folder.write("orders.csv", orders);
        folder.write("more.csv", "id,customer,note\n7,a,x\n");
        folder.write("cut.csv", orders + "4,d");
        folder.write("cut-quoted.csv", orders + R"(4,"d, e, f")");
        folder.write("unended.csv", orders + "4,d,");
        folder.write("ragged.csv", orders + "4,d\n5,e");
        folder.write("banned.csv", "customer\n");
        folder.write("known.rules", "rule known: for all o in orders: o.customer != \"b\"\n");
        folder.write("allowed.rules",
                     "rule allowed: for all o in orders: not exists b in banned: b.customer == o.customer\n");
        const QByteArray log = "ts,level\n2026-01-01 10:00:00,INFO\n2026-01-01 10:00:01,INFO\n";
        folder.write("log.rules", "stream log time ts\nrule quiet: for all r in log: r.level != \"ERROR\"\n");
        folder.write("open-end.csv", log + "2026-01-01 10:00:02,ERROR");
        folder.write("invalid.csv", log + "soon,ERROR\n");
        folder.write("edges.csv", "source,target\nshop.cart,shop.pay\nshop.pay,bank.api\n");
        folder.write("nodes.csv", "id,version\nshop.cart,1\nshop.pay,1\nbank.api,1\n");
        folder.write("renamed.csv", "id,vers\nshop.cart,2\nshop.pay,1\nbank.api,1\n");
        const QByteArray packages =
            "source,target\nshop@1.0.#,parser@2.1.#\nshop@1.0.#,logger@0.3.#\nlogger@0.3.#,clock@4.0.#\n";
        for (const char* patch : {"1", "2"}) {
            folder.write(QStringLiteral("at-%1.csv").arg(patch), QByteArray(packages).replace('#', patch));
            folder.write(QStringLiteral("space-%1.csv").arg(patch),
                         QByteArray(packages).replace('#', patch).replace('@', ' '));
        }
        folder.write("system.csv", "UID,STATEMENT,PARENT\nSYS-1,Bikes shall lock.,\nSYS-2,Riders shall pay.,\n");
        folder.write("software.csv", "UID,STATEMENT,PARENT\nSW-1,The lock shall close.,SYS-1\n");
        folder.write("software.tsv", "UID\tSTATEMENT\nSW-1\tThe lock must secure each docked bike and close.\n");
        folder.write("system.tsv", "UID\tSTATEMENT\nSYS-1\tPumps must stop.\n");
        folder.write("plain.csv", "id,text,status\nSW-1,The lock shall close.,open\nSW-2,Charge the card.,open\n");
        folder.write("parents.csv", "from_id,to_id,type\nSW-1,SYS-1,Parent\n");
    }

private slots:
    void isRefusedOrSaid_data() {
        QTest::addColumn<QStringList>("commands");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const QString& commands, int status, const char* said) {
            QTest::newRow(name) << commands.split(u';') << status << QString(said);
        };
        const QString gate = "check known.rules --fail-on-findings --out - --data orders=";
        add("a table that broke off", gate + "cut.csv", 1, "cut.csv:5: ends in the middle of this row");
        add("after a quoted value", gate + "cut-quoted.csv", 1, "which has 2 of the 3 values");
        add("items that broke off", "convert cut.csv --out -", 1, "cut.csv:5: ends in the middle of this row");
        add("a whole last row without a line end", gate + "unended.csv", 2, "1 finding in 4 records");
        add("rows that leave their last values out", gate + "ragged.csv", 2, "1 finding in 5 records");
        add("a misspelt rule", gate + "orders.csv --where rule=knwon", 1, "Its values are: known.");
        add("a misspelt value", gate + "orders.csv --where customer=bb", 1, "meets its term customer=bb.");
        add("a misspelt word", gate + "orders.csv --where knwon", 1, "meets its term knwon.");
        add("a value without findings", gate + "orders.csv --where customer=a", 0, "keeps 0 of 1");
        add("one of two values absent", gate + "orders.csv --where \"customer=a OR customer=q\"", 0,
            "No record of the data meets the term customer=q.");
        add("both values absent", gate + "orders.csv --where \"customer=p OR customer=q\"", 1,
            "meets its term customer=p.");
        add("a misspelt record", gate + "orders.csv --where records:ordrs", 1, "meets its term records:ordrs.");
        add("a misspelt remark", gate + "orders.csv --where remark:bb", 1, "meets its term remark:bb.");
        add("a record without findings", gate + "orders.csv --where records:z", 0, "keeps 0 of 1");
        add("a misspelt file", gate + "orders.csv --where file=ordrs.csv", 1, "meets its term file=ordrs.csv.");
        add("a file without findings", gate + "orders.csv --data orders=more.csv --where file=more.csv", 0,
            "keeps 0 of 1");
        add("a word without findings", gate + "orders.csv --where z", 0, "keeps 0 of 1");
        add("a line without findings", gate + "orders.csv --where line=99", 0, "keeps 0 of 1");
        add("or in small letters", gate + "orders.csv --where \"customer=a or customer=b\"", 2, "keeps 1 of 1");
        add("an empty lookup table", "check allowed.rules --fail-on-findings --data orders.csv --data banned.csv", 2,
            "The table banned has no records.");
        add("a mute of no field",
            "import known.rules orders.csv --project p.linkwright;mute custmer=b --reason Test --project p.linkwright",
            0, "field called custmer");

        const QString stream = "check log.rules --fail-on-findings --out - --data log=open-end.csv --where level=";
        add("a stream's misspelt value", stream + "EROR", 1, "meets its term level=EROR.");
        add("a stream's value without findings", stream + "INFO", 0, "keeps 0 of 1");

        const QString feed = "check log.rules --fail-on-findings --idle 0.1 --out - --follow ";
        add("a feed's unended last line", feed + "open-end.csv", 2, "1 finding in 3 records");
        add("a filtered feed", feed + "open-end.csv --where level=INFO", 0, "without 1 finding that the filter");
        add("a feed's misspelt value", feed + "open-end.csv --where level=EROR", 1, "meets its term level=EROR.");
        add("a feed's invalid line", feed + "invalid.csv --summary-out summary.json", 2, "1 invalid line was skipped");

        const QString trace =
            "trace edges.csv edges.csv --fail-on-findings --original-nodes nodes.csv --perturbed-nodes ";
        add("an attribute of one version", trace + "renamed.csv --where change=edited", 2, "only one version has");
        add("a node of neither version", trace + "nodes.csv --where old:shoq", 1, "Nothing was checked.");
        add("a stray word", trace + "nodes.csv --where \"change=added || change=removed\"", 1, "has \"||\".");
        add("a node that has not changed", trace + "nodes.csv --where old:shop", 0, "The filter keeps");

        for (const char* mark : {"at", "space"}) {
            add(mark, QStringLiteral("trace %1-1.csv %1-2.csv --fail-on-findings").arg(mark), 2, "were renamed");
        }

        const QString coverage = " --project p.linkwright;export coverage --project p.linkwright --out - "
                                 "--set from=source=system";
        add("StrictDoc's column of parents", "import system.csv software.csv" + coverage, 0, "1 of 2 requirements");
        add("the parents come last", "import software.csv system.csv" + coverage, 0, "1 of 2 requirements");
        add("links called Parent", "import system.csv plain.csv parents.csv" + coverage, 0, "1 of 2 requirements");
        add("a misspelt attribute", "import plain.csv --set ignore=staus --project p.linkwright", 1, "\"staus\"");
        add("a small export, reworded",
            "import software.csv --project p.linkwright;import software.tsv --project p.linkwright", 0,
            "1 item has changed.");
        add("the same name for other items",
            "import system.csv --project p.linkwright;import system.tsv --project p.linkwright", 0,
            "The source \"system\" has 1 of these ids with other wording");
        add("new items without a project", "similar plain.csv --new --out -", 1, "needs --project");
    }

    void isRefusedOrSaid() {
        QFETCH(const QStringList, commands);
        QFETCH(const int, status);
        QFETCH(const QString, said);
        const Scratch folder;
        provide(folder);
        ProgramRun run{.status = 0};
        for (const QString& command : commands) {
            QVERIFY2(run.status == 0, qPrintable(run.errors));
            run = runCli(folder, QProcess::splitCommand(command));
        }
        QVERIFY2(run.status == status && run.errors.contains(said), qPrintable(run.errors));
        if (commands.last().contains("summary.json")) {
            QVERIFY(contentOf(folder.path("summary.json")).contains("\"lost_records\": 1"));
        }
    }
};

LW_REGISTER_TEST(UncheckedInputTest)

} // namespace lw::test

#include "unchecked_input_test.moc"
