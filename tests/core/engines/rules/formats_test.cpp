#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/result_output.h"
#include "core/engines/rules/formats/xml_output.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/core/io/archives.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class RuleFormatsTest : public QObject {
    Q_OBJECT

    const QString m_functions = "f(a) = a.x > 0\nsame(a, b) = a.k == b.k\nnumber(a) = 1";
    const QString m_patterns = patternsOf({pattern("p", "time 5")});

    static QString fieldOf(const rules::Data& data, std::size_t record, std::string_view name) {
        return rules::toQString(data.records.at(record)->fields.find(name).value_or("(missing)"));
    }

private slots:
    void refusesRulesWithFileAndLine_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("message");
        const QString test = call("f", "a");
        const auto row = [](const QString& formula, const char* cause) {
            QTest::newRow(cause) << rulesOf({formula}) << QString("rules.xml:2: ") + cause;
        };
        row(forall("a", "q", test), "There is no pattern called q.");
        row(forall("b", "p", test), "The variable a is not declared by an enclosing <forall> or <exists>.");
        row(forall("a", "p", exists("a", "p", test)),
            "The variable a is already declared by an enclosing <forall> or <exists>. Give it another name.");
        row(forall("a", "p", joined("and", test + test + test)),
            "<and> must contain two formulas, not 3. To combine more, put one <and> inside another.");
        row(forall("a", "p", call("g", "a")), "There is no function called g in functions.fn.");
        row(forall("a", "p", call("same", "a")), "The function same(a, b) cannot be called with 1 argument.");
        row(joined("xor", {}), "<xor> is not a formula. Use forall, exists, and, or, implies, not or bfunc.");
        row("<forall var='a'>" + test + "</forall>", "<forall> needs the attribute in=\"...\".");
        QTest::newRow("twice") << rulesOf({forall("a", "p", test), forall("a", "p", test)}).replace("r2", "r1")
                               << "rules.xml:3: The id r1 is already used on line 2. Choose a different id.";
        QTest::newRow("no bool")
            << rulesOf({forall("a", "p", call("number", "a"))})
            << "functions.fn:3:1: The function number must return true or false, because a rule or a pattern calls it.";
        QTest::newRow("other file") << m_patterns
                                    << "rules.xml:1: Expected <rules>, not <patterns>. Is this the right file?";
    }

    void refusesRulesWithFileAndLine() {
        QFETCH(QString, rules);
        QFETCH(QString, message);
        QCOMPARE(errorOf([&] { programOf(rules, m_patterns, m_functions, {}); }), message);
    }

    void refusesAMisspeltMatcher() {
        const auto errorWith = [](const QString& before, const QString& after) {
            const QString text = patternsOf({pattern("p", "time 5", "f")}).replace(before, after);
            return errorOf([&] { rules::parsePatterns({"p.xml", text}); });
        };
        QCOMPARE(
            errorWith("matcher>", "Matcher>"),
            "p.xml:2: <pattern> cannot contain <Matcher>. The allowed elements are: id, freshness, matcher, table.");
        QCOMPARE(errorWith("</id>", "</id><description>Docks</description>"), QString());
    }

    void aDeclaredEncodingIsNotAppliedTwice() {
        for (const QString encoding : {"UTF-16", "ISO-8859-1"}) {
            const QString text =
                "<?xml version='1.0' encoding='" + encoding + "'?>" + patternsOf({pattern("größe", "time 5")});
            QCOMPARE(rules::parsePatterns({"p.xml", text}).at(0).id, "größe");
        }
    }

    void refusesFreshnessThatCannotBe() {
        for (const QString freshness : {"time -1", "time 1.5", "number 0", "age 3"}) {
            QVERIFY(errorOf([&] {
                        programOf({}, patternsOf({pattern("p", freshness)}), {}, {});
                    }).startsWith("patterns.xml:2: "));
        }
    }

    void readsWrappersSpacesAndPositions() {
        const auto rules = rules::parseRules(
            {"r", "<rules><rule><note/><formula><forall var=' a ' in='p'><implies>"
                  "<formula2><bfunc name='g'><param pos='10' var='a'/><param pos='9' var='b'/></bfunc></formula2>"
                  "<formula1><not><exists var='b' in='q'><bfunc name='f'/></exists></not></formula1>"
                  "</implies></forall></formula><id>\n one </id></rule></rules>"});
        QCOMPARE(rules.at(0).id, "one");
        QCOMPARE(sentenceOf(rules[0].formula), "for all a in p, not (there is b in q such that f()) implies g(b, a)");
    }

    void whatIsWrittenReadsBack() {
        const rules::Pattern written{.id = "a<b",
                                     .freshness = rules::Pattern::Freshness::Number,
                                     .extent = 3,
                                     .matcher = rules::Pattern::Matcher::PrimaryKey,
                                     .name = "k",
                                     .values = {"x&y", "z"}};
        const auto patterns = rules::parsePatterns({"p", rules::withElement(m_patterns, "patterns", xmlOf(written))});
        QCOMPARE(patterns.size(), 2);
        QCOMPARE(xmlOf(patterns[1]), xmlOf(written));
        QCOMPARE(patterns[1].values, written.values);

        const auto rule =
            rules::parseRules({"r", rulesOf({forall("a", "p", joined("not", call("same", "a a")))})}).at(0);
        const auto again = rules::parseRules({"r", rules::withElement("", "rules", xmlOf(rule))});
        QCOMPARE(sentenceOf(again.at(0).formula), "for all a in p, not same(a, a)");
    }

    void valuesKeepTheirSpelling() {
        const auto data = dataOf(
            "\xEF\xBB\xBF\r\n" +
            rawLine(
                5,
                R"("a": 20.0 , "b": 1E3, "c": true, "d": null, "e": [1, {"x": "y\tz"} ], "f": "\u00e9", "g": "null")")
                .replace("\n", "\r\n\n") +
            rawLine(4, "").trimmed());
        QCOMPARE(data.records.size(), 2);
        QStringList values;
        for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "timestamp"}) {
            values << fieldOf(data, 0, name);
        }
        QCOMPARE(values,
                 QStringList({"20.0", "1E3", "true", "(missing)", R"([1,{"x":"y\tz"}])", "é", "null", "(missing)"}));
        QCOMPARE(data.records[1]->line, 4);
        QCOMPARE(data.records[1]->printedId(), "2");
    }

    void refusesABadLineByItsNumber_data() {
        QTest::addColumn<QByteArray>("line");
        const QByteArray good = rawLine(0, R"("x": 1)").trimmed();
        for (const QByteArray& line :
             {good.chopped(1), good + good, good + " x", QByteArray("[]"), QByteArray("{}"), rawLine(0, "\"x\": tru"),
              rawLine(0, R"("x": 1,)"), rawLine(0, "\"x\": \"\xFF\""), QByteArray(good).replace("-01 ", "-32 "),
              changeLine("+", "p", "c", ""),
              rawLine(0, "\"x\": " + QByteArray("[").repeated(300) + QByteArray("]").repeated(300))}) {
            QTest::newRow(line.left(110).toPercentEncoding(" {}\":,")) << line;
        }
    }

    void refusesABadLineByItsNumber() {
        QFETCH(QByteArray, line);
        const QString message = errorOf([&] { dataOf(rawLine(0, "") + '\n' + line); });
        QVERIFY2(message.contains("data.txt:3: "), qPrintable(message));
    }

    void aColumnWithDecimalCommasHoldsNumbersUnlessItIsAmbiguous() {
        const Scratch folder;
        const QString path = folder.write("t.csv", "kg;price;ids\n1,250;1,400;3,4\n-0,5;900;3,4,5\nn/a;7;6\n");
        const auto data = rules::readData({path}, {}, Progress());
        QCOMPARE(fieldOf(data, 0, "kg"), "1.250");
        QCOMPARE(fieldOf(data, 1, "kg"), "-0.5");
        QCOMPARE(fieldOf(data, 0, "price"), "1,400");
        QCOMPARE(fieldOf(data, 0, "ids"), "3,4");
        QCOMPARE(data.notes.filter("\"price\" was left as it is written, because its points or commas could be").size(),
                 1);
    }

    void numbersAreReadAsSpreadsheetsShowThem_data() {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("values");
        QTest::newRow("thousands") << "1,250.5|2,400|n/a" << "1250.5|2400|n/a";
        QTest::newRow("thousands in German") << "1.250,5|2.400" << "1250.5|2400";
        QTest::newRow("spaces") << "1\u00A0250,5|2 400" << "1250.5|2400";
        QTest::newRow("negatives") << "(1,020.25)|3-|−4|-5" << "-1020.25|-3|-4|-5";
        QTest::newRow("typographic minus") << "−4|5" << "-4|5";
        QTest::newRow("points between semicolons") << "950|1.400|unknown|1.200.000" << "950|1400|unknown|1200000";
        QTest::newRow("only points") << "1.400|12.500" << "1400|12500";
        QTest::newRow("dashes in dates") << "25-03-2024|01-04-2024|soon" << "2024-03-25|2024-04-01|soon";
        QTest::newRow("month first") << "03/25/2024 9:30|4/1/2024" << "2024-03-25T09:30:00Z|2024-04-01";
        QTest::newRow("spaces around") << "\" a \"|b" << "a|b";
        for (const char* same : {"1.400|+2.50|007", "101,102,103|7", "192.168.100.200|7", "(5)|030 123", "1,5|2.5",
                                 "1.5|(|-", "1.2.10|1.3.12", "0.125|1.400", "25.03.2024"}) {
            QTest::newRow(same) << same << same;
        }
    }

    void numbersAreReadAsSpreadsheetsShowThem() {
        QFETCH(QString, cells);
        const Scratch folder;
        const QString path = folder.write("t.csv", "k;v\nx;" + cells.replace("|", "\nx;").toUtf8());
        const auto data = rules::readData({path}, {{"separator", "semicolon"}}, Progress());
        QStringList values;
        for (std::size_t at = 0; at < data.records.size(); ++at) {
            values << fieldOf(data, at, "v");
        }
        QTEST(values.join(u'|'), "values");
    }

    void functionsMayHaveAnyLineEndAndNoBreakSpaces() {
        const QString rules = rulesOf({forall("a", "p", call("f", "a"))});
        QCOMPARE(errorOf([&] { programOf(rules, m_patterns, "// note\rf(a)\u00A0= a.x > 0\r", {}); }), QString());
    }

    void aTableWithATimeColumnIsASortedStream() {
        const Scratch folder;
        const QString path = folder.write("log.csv", "When;k\n2024-05-06T08:00:01.5Z;late\n2024-05-06 08:00:00;\n");
        const auto data = rules::readData({path}, {{"time", "when"}}, Progress());
        QCOMPARE(data.kind, rules::DataKind::Stream);
        QCOMPARE(rules::formatTimestamp(*data.records[1]->time), "2024-05-06 08:00:01:500");
        QCOMPARE(data.records[1]->line, 2);
        QCOMPARE(fieldOf(data, 0, "k"), "(missing)");
        QVERIFY(errorOf([&] {
                    rules::readData({path}, {{"time", "at"}}, Progress());
                }).endsWith("has no column \"at\". Its columns are: When, k."));
    }

    void aWorkbookIsAPlainTableOrAStream() {
        const Scratch folder;
        const QByteArray rows =
            inlineRows("Orders of May") + inlineRows("at|due|slot|sum|paid") +
            "<row><c s='1'><v>45418.5</v></c><c s='2'><v>45419</v></c><c s='3'><v>0.35416666666666669</v></c>"
            "<c><v>1.1000000000000001</v></c><c t='b'><v>1</v></c></row>"
            "<row><c s='1'><v>45418.25</v></c><c r='D4'><v>2</v></c></row>" +
            inlineRows("Total|||3.1");
        const QByteArray styles = "<cellXfs><xf/><xf numFmtId='22'/><xf numFmtId='14'/><xf numFmtId='20'/></cellXfs>";
        const QString path = folder.write("orders.xlsx", xlsxOf({.sheets = {{"S", rows}}, .styles = styles}));

        const auto table = rules::readData({path}, {}, Progress());
        QCOMPARE(table.tables, QStringList{"orders"});
        QCOMPARE(table.records.size(), 2U);
        QCOMPARE(table.notes.back(), "Skipped line 5, which contains totals.");
        QStringList values;
        for (const char* name : {"at", "due", "slot", "sum", "paid"}) {
            values << fieldOf(table, 0, name);
        }
        QCOMPARE(values, QStringList({"2024-05-06T12:00:00Z", "2024-05-07", "08:30:00", "1.1", "true"}));
        QCOMPARE(fieldOf(table, 1, "due"), "(missing)");

        const auto stream = rules::readData({path}, {{"time", "at"}}, Progress());
        QCOMPARE(stream.records.size(), 2U);
        QCOMPARE(rules::formatTimestamp(*stream.records[0]->time), "2024-05-06 06:00:00:000");
        QCOMPARE(stream.records[0]->line, 4);
    }

    void datesThatNoFunctionCanReadArePointedOut() {
        const Scratch folder;
        const QString path = folder.write("t.csv", "at,due,paid\n2024-05-13,01/06/2024,2024/06/02\n");
        const QStringList notes = rules::readData({path}, {{"time", "at"}}, Progress()).notes;
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes[0].startsWith("The dates in the column \"due\" could have the day or the month first"));
    }

    void pointsPartThousandsOnlyWhereTheFileSuggestsDecimalCommas() {
        const Scratch folder;
        for (const char* table : {"k\tv\nx\t2\nx\t1.250\n", "k;v;a;b\nx;2.125;0.5;1,2\nx;1.250;0.5;1,2\n"}) {
            const auto data = rules::readData({folder.write("t.csv", table)}, {}, Progress());
            QCOMPARE(fieldOf(data, 1, "v"), "1.250");
            QCOMPARE(data.notes.filter("\"v\" was left as it is written").size(), 1);
        }
    }

    void aRecordKeepsItsIdentityHoweverItsColumnsAreRead() {
        const Scratch folder;
        const QString path = folder.write("t.csv", "due;sum\n01/06/2024;1.400\n");
        const auto asText = rules::readData({path}, {{"decimal", "point"}}, Progress());
        const auto settled = rules::readData({path}, {{"date-order", "dmy"}}, Progress());
        QCOMPARE(fieldOf(asText, 0, "due") + fieldOf(asText, 0, "sum"), "01/06/20241.400");
        QCOMPARE(fieldOf(settled, 0, "due") + fieldOf(settled, 0, "sum"), "2024-06-011400");
        QCOMPARE(contentKeyOf(*settled.records[0]), contentKeyOf(*asText.records[0]));
    }

    void parseTimeReadsASpreadsheetsDays() {
        const Scratch folder;
        const auto data = rules::readData({folder.write("t.csv", "k,day\nA,45376\nB,45365\n")}, {}, Progress());
        const auto program = programOf(rulesOf({forall("a", "t", call("f", "a"))}), {},
                                       "f(a) = parseTime(a.day) == parseTime(\"2024-03-25\")", data);
        QCOMPARE(linesOf(check(*program, data, {}, Progress())), QStringList{"r1(VIOLATED,{(a,t:3)})"});
    }

    void aTimeMayHaveAnySpellingThatIsReadOneWay() {
        const qint64 noon = 1'714'996'800'000;
        QCOMPARE(rules::parseTimestamp("2024-05-06T14:00:00.250+02:00"), noon + 250);
        QCOMPARE(rules::parseTimestamp("2024-05-06 12:00"), noon);
        QCOMPARE(rules::parseTimestamp("28800"), std::nullopt);
        QCOMPARE(rules::parseTimestamp("2024-05-07"), noon + 43'200'000);
        QCOMPARE(rules::parseTimestamp("06.05.2024 12:00"), noon);
        QCOMPARE(rules::parseTimestamp("May 6, 2024 12:00 PM"), noon);
        QCOMPARE(rules::parseTimestamp("1714996800000"), noon);
        for (const char* other : {"13/05/2024", "2024-02-30", "05/06/2024", "2024-05", "20"}) {
            QVERIFY2(!rules::parseTimestamp(other), other);
        }
    }

    void aFieldThatIsReadFromTheWrongTableIsPointedOut() {
        const Scratch folder;
        const auto data = rules::readData(
            {folder.write("orders.csv", "buyer,sum\nann,1\nbo,\n"), folder.write("people.csv", "name,age\nann,5\n")},
            {}, Progress());
        const auto warningsWith = [&](const QString& function) {
            const QString rules = rulesOf({forall("o", "orders", exists("p", "people", call("f", "o p")))});
            return warningsOf(check(*programOf(rules, {}, function, data), data, {}, Progress()));
        };
        QCOMPARE(warningsWith("f(o, p) = o.buyer == p.name"), QStringList());
        QCOMPARE(warningsWith("f(o, p) = o.name == p.name && o.sum > 0"),
                 QStringList({"No row of the table orders has the field \"name\".",
                              "The field \"orders.sum\" is missing in 1 of 2 records."}));
    }

    void precedesFindsEachPairOnceWhateverTheIdsAndTheOrder() {
        const Scratch folder;
        const QString rule = rulesOf({forall("a", "t", forall("b", "t", joined("not", call("pair", "a b"))))});
        // A column called ctx_id hides the records' own ids. Two rows are alike in all, and lack the field.
        QByteArrayList rows{"1,,same", "1,,same", "1,a,", "1,b,same", "2,c,other"};
        std::optional<QByteArrayList> subjects;
        do {
            const auto data =
                rules::readData({folder.write("t.csv", "k,v,ctx_id\n" + rows.join('\n'))}, {}, Progress());
            const auto result =
                check(*programOf(rule, {}, "pair(a, b) = a.k == b.k && precedes(a, b)", data), data, {}, Progress());
            QByteArrayList keys;
            for (const auto& [found, finding] : rowsOf(result)) {
                keys << contentKeyOf(*found, *finding);
            }
            std::ranges::sort(keys);
            QCOMPARE(keys.size(), 6);
            subjects = subjects.value_or(keys);
            QCOMPARE(keys, *subjects);
        } while (std::ranges::next_permutation(rows).found);
    }

    void plainTablesAreCheckedOnceAndExportTheirFields() {
        const Scratch folder;
        const auto data = rules::readData(
            {folder.write("orders.csv", "k,x\nann,1\nbo,2\ncy,0\n"), folder.write("people.csv", "k,x\nann,5\n")}, {},
            Progress());
        const QString known = exists("p", "people", call("same", "o p"));
        const auto program =
            programOf(rulesOf({forall("o", "orders", known), forall("o", "paid", known)}),
                      "<patterns><pattern><id>paid</id><table>orders</table><matcher><type>function</type>"
                      "<functionName>f</functionName></matcher></pattern></patterns>",
                      m_functions, data);
        for (const QString& approach : approachNames()) {
            const auto result = check(*program, data, rules::optionsFrom({{"approach", approach}}), Progress());
            QCOMPARE(linesOf(result), QStringList({"r1(VIOLATED,{(o,orders:3)})", "r1(VIOLATED,{(o,orders:4)})",
                                                   "r2(VIOLATED,{(o,orders:3)})"}));
            const QStringList rows = io::toTabSeparated(rules::detailsTable(rowsOf(result))).split(u'\n');
            QVERIFY(rows[0].endsWith("record1_file\trecord1_line\trecord1_time\trecord1.k\trecord1.x"));
            QVERIFY(rows[1].endsWith("orders.csv\t3\t\tbo\t2"));
        }
        QCOMPARE(recordAt(data.records, "people:2")->number, 3);
        QCOMPARE(errorOf([&] { recordAt(data.records, "2"); }),
                 "Several files have a record on line 2. Add the file's name, as in orders:2.");
    }
};

LW_REGISTER_TEST(RuleFormatsTest)

} // namespace lw::test

#include "formats_test.moc"
#include "tests/core/io/archives.h"
