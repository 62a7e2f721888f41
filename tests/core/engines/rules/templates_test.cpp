#include "core/engines/rules/formats/suggestions.h"
#include "core/engines/rules/formats/templates.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class RuleTemplatesTest : public QObject {
    Q_OBJECT

    /// The names are keywords, or have spaces, quotes or a backtick.
    const TextCheck::Files m_files{{"my `log.csv", "when,in,\"Amount \"\"net\"\"\",id,kind\n"
                                                   "2026-01-01 10:00:00,a,5,1,ask\n"
                                                   "2026-01-01 10:00:01,a,7,1,reply\n"
                                                   "2026-01-01 10:00:02,\"b, \"\"c\"\"\\\",NA,2,ask\n"
                                                   "2026-01-01 10:00:03,a,900,3,ask\n"
                                                   "2026-01-01 10:00:09,,6,3,reply\n"
                                                   "2026-01-01 10:05:00,a,4,4,other\n"},
                                   {"rule.csv", "id,name\n1.0,one\n2.0,two\n3.0,three\n"}};

    static QList<rules::TableOutline> outlinesOf(const TextCheck::Files& files) {
        return mapped(TextCheck("const UNUSED = 1", files).data.sets,
                      [](const auto& table) { return outlineOf(*table); });
    }

    /// The values are written as "key=value|key=value".
    static QVariantMap formValues(const QString& values) {
        QVariantMap map;
        for (const QString& each : values.split(u'|')) {
            map.insert(each.section(u'=', 0, 0), each.section(u'=', 1));
        }
        return map;
    }

    static QStringList suggestionsFor(const TextCheck::Files& files, const QString& text = {}) {
        const TextCheck read("const UNUSED = 1", files);
        return mapped(suggestRules(profilesOf(read.data.sets, Progress()), text), &rules::Suggestion::text);
    }

    static TextCheck::Files shopFiles() {
        QByteArray orders = "id,customer_id,status,quantity,placed,comment\n";
        for (int row = 1; row <= 300; ++row) {
            const QByteArray status = row == 77 ? "piad" : (row % 3 == 0 ? "open" : "paid, late");
            orders += QByteArrayList{QByteArray::number(row == 200 ? 199 : row),
                                     QByteArray::number(1 + row % 20),
                                     '"' + status + '"',
                                     QByteArray::number(1 + row % 9),
                                     QDate(2026, 1, 1).addDays(row).toString(Qt::ISODate).toUtf8(),
                                     "text " + QByteArray::number(row)}
                          .join(',') +
                      '\n';
        }
        QByteArray customers = "id,name\n";
        for (int row = 1; row <= 20; ++row) {
            customers += QByteArray::number(row) + ",name " + QByteArray::number(row) + '\n';
        }
        return {{"orders.csv", orders}, {"customers.csv", customers}};
    }

private slots:
    void aTemplateWritesOneLineThatFindsTheFaults_data() {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("lines");
        const auto row = [](const QString& values, const char* lines) {
            QTest::newRow(qPrintable(values)) << values << lines;
        };
        const QString amount = "|field=Amount \"net\"";
        row("template=filled|field=in|field2=id", "6");
        row("template=range|low=0|high=500" + amount, "5");
        row("template=range|low=4,5" + amount, "7");
        row(R"(template=values|field=in|values=x; "b, ""c""\")", "2 3 5 7");
        row("template=values|field=id|values=1, 2, 3", "7");
        row(R"(template=expression|field=in|expression=\w)", "4");
        row("template=unique|key=id", "2 5");
        row("template=unique|key=id|key2=in", "2");
        row("template=foreign|key=id", "7");
        row("template=apart|key=id", "2 3 4 5 6");
        row("template=agree|key=in|field=kind", "2");
        row("template=total|key=in|limit=3", "2");
        row("template=total|key=id|where=kind|where-value=ask|bound=least|limit=1", "7");
        row("template=total|key=id|measure=sum|limit=12" + amount, "5");
        row("template=total|limit=5", "0");
        row("template=total|key=in|limit=2|span=window", "5");
        row("template=total|key=in|measure=sum|limit=11|span=window|duration=1|unit=s" + amount, "3 5");
        row("template=previous|key=in" + amount, "7");
        row("template=previous|field=id|change=>", "3 6");
        row("template=previous|key=in|change=step|limit=2" + amount, "5 7");
        row("template=answered|where=kind|where-value=ask|answer=kind|answer-value=reply", "4 5");
    }

    void aTemplateWritesOneLineThatFindsTheFaults() {
        QFETCH(QString, values);
        QFETCH(QString, lines);
        const rules::RuleDraft draft = rules::draftRule({}, outlinesOf(m_files), formValues(values));
        QCOMPARE(draft.problem, "");
        QVERIFY(draft.addition.section(u'\n', -1).startsWith("rule "));
        const TextCheck checked(draft.addition, m_files);
        QCOMPARE(checked.result.rules.at(0)->unchecked, "");
        const QStringList found = mapped(checked.result.rules.at(0)->findings,
                                         [](const auto& finding) { return QString::number(finding.began.line); });
        QCOMPARE(found.join(u' '), lines);
    }

    void aFormOffersOnlyTheChosenTablesFields() {
        const auto tables =
            outlinesOf({{"orders.csv", "id,order_date\n1,2026-01-01\n"}, {"weather.csv", "station,temp\nA,1\nA,2\n"}});
        const rules::RuleDraft draft = rules::draftRule({}, tables, formValues("template=unique|table=weather|key=id"));
        const auto key = std::ranges::find(draft.fields, "key", &Parameter::key);
        QCOMPARE(mapped(key->choices, &Parameter::Choice::key), QStringList({"station", "temp"}));
        QCOMPARE(draft.addition, "rule unique_weather_station: unique weather by station");
    }

    void aStreamIsDeclaredOnceAndNamesStayFree() {
        const QVariantMap values = formValues("template=previous|field=id");
        const QString first = rules::draftRule({}, outlinesOf(m_files), values).addition;
        QVERIFY(first.startsWith("stream `my ``log` time when\nrule id_in_step:"));
        const QString second = rules::draftRule(first, outlinesOf(m_files), values).addition;
        QVERIFY(second.startsWith("rule my_log_id_in_step:"));
        QCOMPARE(TextCheck(first + u'\n' + second, m_files).result.rules.size(), 2);
    }

    void aDateGetsItsTimeOfDayAndTooFewAreSoughtAhead() {
        const TextCheck::Files beats{
            {"t.csv", "Date,Time\n2026-01-01,10:00:00\n2026-01-01,10:00:30\n2026-01-01,10:05:00\n"}};
        const QString text =
            rules::draftRule({}, outlinesOf(beats), formValues("template=total|bound=least|limit=2|span=window"))
                .addition;
        QVERIFY2(text.startsWith("stream t time Date, Time\n"), qPrintable(text));
        const TextCheck run(text, beats);
        QCOMPARE(run.result.rules[0]->findings.size(), 1);
        QCOMPARE(run.result.rules[0]->findings[0].records[0].record->line, 3);
    }

    void aFormThatWouldCheckNothingIsRefused_data() {
        QTest::addColumn<QString>("values");
        for (const char* values :
             {"template=range", "template=range|low=5|high=1", "template=range|low=few", "template=values|values=,",
              "template=expression|expression=(", "template=foreign|other=my `log", "template=agree|key=id|field=id",
              "template=answered", "template=total|span=window|duration=0", "template=unique|id=two words"}) {
            QTest::newRow(values) << values;
        }
    }

    void aFormThatWouldCheckNothingIsRefused() {
        QFETCH(QString, values);
        const rules::RuleDraft draft = rules::draftRule({}, outlinesOf(m_files), formValues(values));
        QVERIFY(!draft.problem.isEmpty());
        QCOMPARE(draft.addition, "");
    }

    void suggestionsAreFewAndFindTheStrayRows() {
        const QStringList texts = suggestionsFor(shopFiles());
        QCOMPARE(texts,
                 QStringList(
                     {"rule unique_orders_id: unique orders by id",
                      "rule known_customer_id: for all r in orders: exists m in customers: m.id == r.customer_id",
                      R"(rule known_status: for all r in orders: r.status in ["open", "paid, late"])",
                      "rule quantity_in_range: for all r in orders: r.quantity >= 0",
                      "rule orders_complete: for all r in orders: has(r.id) and has(r.customer_id) and has(r.status)",
                      "rule unique_customers_id: unique customers by id"}));
        const TextCheck checked(texts.join(u'\n'), shopFiles());
        QCOMPARE(mapped(checked.result.rules, [](const auto& rule) { return int(rule->findings.size()); }),
                 QList({1, 0, 1, 0, 0, 0}));
        QCOMPARE(suggestionsFor(shopFiles(), texts.join(u'\n')), QStringList());
        QCOMPARE(suggestionsFor(shopFiles(), "rule mine:\n  for all o in orders: o.quantity >= 0").size(), 5);
    }
};

LW_REGISTER_TEST(RuleTemplatesTest)

} // namespace lw::test

#include "templates_test.moc"
