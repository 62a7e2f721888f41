#include "core/engines/rules/data/dictionary.h"
#include "core/engines/rules/data/follower.h"
#include "core/engines/rules/data/json_scan.h"
#include "core/engines/rules/data/part_reader.h"
#include "core/engines/rules/data/profile.h"
#include "core/engines/rules/data/run_reader.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/io/tables/csv_reader.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <zlib.h>

#include <cmath>

namespace lw::test {
namespace {

using rules::SharedTable;

QByteArray oneOf(QRandomGenerator& random, const QByteArrayList& choices) {
    return choices[random.bounded(int(choices.size()))];
}

/// Each # becomes a digit, each % a number up to 12, and each & one up to 28.
QByteArray filledIn(QRandomGenerator& random, const QByteArray& form) {
    QByteArray text;
    for (const char sign : form) {
        if (sign == '%' || sign == '&') {
            text += QByteArray::number(random.bounded(1, sign == '%' ? 13 : 29)).rightJustified(2, '0');
        } else {
            text += sign == '#' ? char('0' + random.bounded(10)) : sign;
        }
    }
    return text;
}

QByteArray randomCsv(QRandomGenerator& random) {
    static const QList<QByteArrayList> kinds{
        {"#", "###", "-##", "NA", ""},
        {"#.##", "###.#", "-#.#"},
        {"#,##", "##", "1.###,#"},
        {"1.###", "##0", "2.#00"},
        {"1,###", "###", "(1#)", "−#"},
        {"1,###.#", "#.#", "unknown"},
        {"2024-%-&", "2024-%-&T%:&:&.######Z"},
        {"&/%/2024", "%/%/2024"},
        {"%/%/2024"},
        {"%/&/2023 %:&:&.####", "-"},
        {"&.%.2024", "soon"},
        {"R-###"},
        {"open", "paid", "a b", " é ", "\u00A0x\u2003", "'=1", "'tis", "5\" disk", "\"q\"", "a,b;c", "x\ny", "z\r\n"}};
    static const QByteArrayList oddities{"\n",       " \n", "```\n",           "Notes\n",  "a,b,c,d,e,f,g,h,i\n",
                                         "\"open\n", "x\r", "\xEF\xBB\xBFk\n", "\"a\"b\n", "id\n",
                                         "1\n"};
    const QByteArray separator = oneOf(random, {",", ",", ";", "\t", "|"});
    const QByteArray end = oneOf(random, {"\n", "\r\n"});
    const int quoting = random.bounded(4);
    const auto lineOf = [&](const QByteArrayList& values) {
        const auto written = [&](QByteArray value) -> QByteArray {
            const bool needsQuotes = value.contains(separator) || value.contains('\n') || value.startsWith('"');
            value = needsQuotes || quoting == 0 ? QByteArray('"' + value.replace('"', "\"\"") + '"') : value;
            return quoting == 1 && random.bounded(4) == 0 ? QByteArray(' ' + value + ' ') : value;
        };
        return QByteArray(mapped<QByteArrayList>(values, written).join(separator) + end);
    };
    QByteArrayList names = QByteArrayList{"id", "Sum", "größe", "due  on", "state"}.first(random.bounded(1, 6));
    names.last() = random.bounded(8) == 0 ? oneOf(random, {"", "ID"}) : names.last();
    const auto columns = mapped(names, [&](const QByteArray&) { return kinds[random.bounded(int(kinds.size()))]; });
    QByteArray text =
        random.bounded(4) == 0 ? oneOf(random, {"Orders of May\n\n", "\xEF\xBB\xBF", "sep=" + separator + end}) : "";
    text += random.bounded(10) == 0 ? QByteArray() : lineOf(names);
    for (int rows = random.bounded(1, random.bounded(2) == 0 ? 10 : 120); rows > 0; --rows) {
        text += lineOf(mapped(columns, [&](const QByteArrayList& forms) {
            return filledIn(random,
                            oneOf(random, random.bounded(300) == 0 ? kinds[random.bounded(int(kinds.size()))] : forms));
        }));
        text += random.bounded(200) == 0 ? oneOf(random, oddities + QByteArrayList{lineOf(names)}) : QByteArray();
    }
    return text + (random.bounded(6) == 0 ? lineOf(QByteArrayList{"Total", "12"}.mid(0, names.size())) : QByteArray());
}

/// Returns each record's place, id and content, and each of its values as the columns have it.
QStringList rowsInWords(const rules::DataTable& table) {
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const rules::RecordPointer record = table.record(row);
        QString words = QStringLiteral("%1 %2 %3 ").arg(record->line).arg(record->number).arg(record->nanoseconds) +
                        rules::toQString(record->id) + QString::fromUtf8(contentKeyOf(*record));
        for (const QString& field : table.fields()) {
            const std::string_view text = table.column(field).text(row);
            const bool agrees = record->fields.find(field.toStdString()).value_or("") == text;
            words += text.data() ? u'|' + rules::toQString(text) : QString();
            words += agrees ? "" : "(DIFFERS)";
        }
        rows << words;
    }
    return rows;
}

QStringList tableInWords(const std::function<SharedTable()>& read) {
    QStringList words;
    const QString error = errorOf([&] {
        const SharedTable table = read();
        words = table ? table->fields() + table->notes() + rowsInWords(*table) : words;
    });
    return error.isEmpty() ? words : QStringList{error};
}

SharedTable tableOfFile(const QString& path, const QString& time = {}) {
    return rules::readTable({"t", {path}, time}, Progress(2));
}

QString textsOf(const SharedTable& table, const QString& field) {
    QStringList texts;
    for (std::size_t row = 0; table && row < table->rowCount(); ++row) {
        texts << rules::toQString(table->column(field).text(row));
    }
    return texts.join(u'|');
}

QByteArray gzipOf(const Scratch& folder, const QByteArray& text) {
    const QString path = folder.path("packed");
    gzFile file = gzopen(qPrintable(path), "wb");
    gzwrite(file, text.constData(), unsigned(text.size()));
    gzclose(file);
    return contentOf(path);
}

void appendTo(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append) && file.write(bytes) == bytes.size());
}

} // namespace

class RuleDataTest : public QObject {
    Q_OBJECT

private slots:
    void scannedCsvEqualsTheTableReader() {
        const Scratch folder;
        int scanned = 0;
        constexpr int seeds = 400;
        for (int seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray csv = randomCsv(random);
            const QString path = folder.write("t.csv", csv);
            const QVariantMap options{{"date-order", oneOf(random, {"auto", "auto", "mdy"}).constData()},
                                      {"decimal", oneOf(random, {"auto", "auto", "comma"}).constData()}};
            const rules::DataSource source{"t", {path}, seed % 7 == 0 ? "ID" : "", {}, options};
            const Progress progress(1 + seed % 3);
            const QStringList plain = tableInWords([&] {
                const io::Table table = io::readCsv(path, options, rules::timeNameTest(source.time), progress);
                return joinedTable({rules::rowsOfTable(table, options)}, source, progress);
            });
            const QStringList fast = tableInWords([&] {
                const auto text = std::make_shared<rules::DataText>(rules::TextInput(path, {}).whole(progress));
                const auto rows = rules::CsvParts(source, random.bounded(1, 400)).read(text, true, progress);
                scanned += rows ? 1 : 0;
                return joinedTable({rows ? rows : rowsOfCsv(text, source, progress)}, source, progress);
            });
            if (fast != plain) {
                qInfo() << seed << csv.left(300);
            }
            QCOMPARE(fast, plain);
            QVERIFY(fast.filter("(DIFFERS)").isEmpty());
        }
        QVERIFY2(scanned > seeds / 2, qPrintable(QString::number(scanned)));
    }

    void quickNumberEvidenceEqualsThePlainOne() {
        QRandomGenerator random(1);
        const QByteArrayList forms{"#",      "###",         "#.#",   "#.###", "#,###", "-##",
                                   "##.#00", "###,###,###", "#e###", "(#)",   "x",     "# ###"};
        for (int round = 0; round < 3000; ++round) {
            const QByteArrayList some{oneOf(random, forms), oneOf(random, forms), oneOf(random, forms)};
            io::NumberEvidence plain;
            io::NumberEvidence quick;
            for (int value = 0; value < 8; ++value) {
                const QByteArray text = filledIn(random, oneOf(random, some));
                plain.add(QString::fromUtf8(text));
                quick.addUtf8(text.toStdString());
            }
            const auto settled = io::spellingsOfNumbers({plain, quick}, ",;\t" [round % 3], {});
            QVERIFY(settled[0].type == settled[1].type && settled[0].basis == settled[1].basis);
        }
    }

    void quickNumbersAndTimesEqualThePlainOnes() {
        QRandomGenerator random(2);
        for (int round = 0; round < 3000; ++round) {
            const QByteArray number =
                filledIn(random, oneOf(random, {"#.##", "-#######.#######", "##.", "#e#", "#########.#########"}));
            QCOMPARE(std::bit_cast<quint64>(rules::numberIn(number.toStdString())),
                     std::bit_cast<quint64>(number.toDouble()));
            const QByteArray time =
                filledIn(random, oneOf(random, {"####-%-3#", "20##-%-&T&:##", "19##-%-& %:&:##.######+%:30",
                                                "2024-%-& %:&:&:###", "2024-%-&T%:&:&,#Z", "1#########",
                                                "1#########.###", "1############", "1###############"}));
            if (const auto quick = rules::plainTimeIn(time.toStdString())) {
                QCOMPARE(rules::parseTimestamp(time.toStdString()), quick->milliseconds);
            }
        }
        QCOMPARE(rules::plainTimeIn("1714996800000123456"), (rules::FineTime{1'714'996'800'000, 123'456}));
    }

    void scannedJsonEqualsTheParser() {
        QRandomGenerator random(3);
        rules::JsonScanner scanner;
        rules::LineParser parser;
        int verbatim = 0;
        for (int round = 0; round < 4000; ++round) {
            QByteArrayList members;
            for (int count = random.bounded(1, 4); count > 0; --count) {
                members << oneOf(random, {"\"a\":", " \"b\" : ", "\"a.b\":", "\"\": ", "\"é\":"}) +
                               oneOf(random,
                                     {"1", "-2.50", "1e3", "null", "true", "\"\"", "\"a text of some length, too\"",
                                      "\"x\\ny\"", "[1, 2]", "{}", "{\"b\": {\"c\": 7}, \"a\": false}", "NaN"});
            }
            QByteArray line = '{' + members.join(',') + '}';
            if (round % 3 == 0) {
                line.replace(random.bounded(int(line.size())), 1, oneOf(random, {"", "\"", "}", ",", "x", "\t", "."}));
            }
            const rules::DataText text({}, QString::fromUtf8(line).toStdString());
            rules::Fields plain;
            rules::Fields fast;
            const QString fault = errorOf([&] { plain = parser.flatFields(text.view()); });
            const auto scan = [&] {
                for (const auto& [field, value] : scanner.scan(text.view())) {
                    fast.add(scanner.names()[field], value);
                }
            };
            QVERIFY2(errorOf(scan) == fault && fast == plain, line.constData());
            verbatim += scanner.isVerbatim() ? 1 : 0;
        }
        QVERIFY(verbatim > 1000);
    }

    void jsonIsReadAsLinesOrAnArrayAndMayBePacked() {
        const Scratch folder;
        const QByteArray first =
            "{\"id\": 1, \"user\": {\"name\": \"A\\u00e9\"}, \"tags\": [1, \"}\"], \"gone\": null}";
        const QByteArray second = "{\"id\": 2, \"user\": {\"name\": \"\"}, \"late\": true}";
        const QByteArray packed = gzipOf(folder, first + "\n\n") + gzipOf(folder, second);
        for (const QString& path :
             {folder.write("a.log", first + "\r\n\n" + second), folder.write("a.ndjson.gz", packed),
              folder.write("a.json", "[" + first + ",\n\n" + second + "\n]")}) {
            const SharedTable table = tableOfFile(path);
            QCOMPARE(rules::dataNameOf(path), "a");
            QCOMPARE(table->fields(), QStringList({"id", "user.name", "tags", "gone", "late"}));
            QCOMPARE(textsOf(table, "user.name") + textsOf(table, "tags") + textsOf(table, "no"), "Aé|[1,\"}\"]||");
            QCOMPARE(table->record(1)->id, "t:3");
            QVERIFY(rowsInWords(*table).filter("(DIFFERS)").isEmpty());
        }
        QVERIFY(errorOf([&] { tableOfFile(folder.write("b.jsonl.gz", packed.chopped(9))); }).contains("cut short"));
        QVERIFY(errorOf([&] { tableOfFile(folder.write("b.jsonl", second + "\n{\"a\":")); }).contains("b.jsonl:2: "));
        QVERIFY(errorOf([&] { tableOfFile(folder.write("b.json", "[" + second + ",\n]")); }).contains("b.json:2: "));
        QVERIFY(errorOf([&] { tableOfFile(folder.write("c.jsonl", second + "\n\xFF")); }).contains("c.jsonl:2: "));
        QCOMPARE(textsOf(tableOfFile(folder.write("c.csv.gz", gzipOf(folder, "k;v\na;1,5\n"))), "v"), "1.5");
        QCOMPARE(rules::dataSourceOf("log=x/y=z.csv").files, QStringList{"x/y=z.csv"});
    }

    void emptyIsNotUnreadableAndKeysFollowTheType() {
        const Scratch folder;
        const QString path = folder.write("t.csv", "n,m,id,day\n1.0,1,007,2024-05-06\nNA,1e+05,7,2024-05-06T00:00Z\n"
                                                   "x,2,9007199254740993,\n100000,,9007199254740992,2024-05-07\n");
        const SharedTable table = tableOfFile(path);
        // The table no longer needs its file.
        folder.write("t.csv", "");
        const rules::DataColumn& numbers = table->column("n");
        QVERIFY(std::isnan(numbers.numbers()[1]) && !rules::isUnreadable(numbers.numbers()[1]));
        QVERIFY(rules::isUnreadable(numbers.numbers()[2]) && numbers.text(1) == "NA");
        QCOMPARE(numbers.type(), rules::ColumnType::Number);
        constexpr quint32 no = rules::Dictionary::noCode;
        QVERIFY(
            std::ranges::equal(numbers.dictionary().codesOf(table->column("m")).span(), std::array{0U, 2U, no, no}));
        QCOMPARE(table->column("id").type(), rules::ColumnType::Id);
        QCOMPARE(table->column("id").dictionary().size(), 4U);
        QVERIFY(std::ranges::equal(table->column("day").dictionary().codes(), std::array{0U, 0U, no, 1U}));
    }

    void aDictionaryEqualsAMap() {
        QRandomGenerator random(4);
        QByteArray lines;
        std::map<QByteArray, quint32> known;
        std::vector<quint32> codes;
        for (int row = 0; row < 40'000; ++row) {
            const QByteArray key = QByteArray(random.bounded(12), 'k') + QByteArray::number(random.bounded(3000));
            lines += (row % 999 == 0 ? "{\"e\":\"\\n\",\"k\":\"" : "{\"k\":\"") + key + "\"}\n";
            codes.push_back(known.try_emplace(key, quint32(known.size())).first->second);
        }
        const SharedTable table = tableOfFile(Scratch().write("t.jsonl", lines));
        QVERIFY(std::ranges::equal(table->column("k").dictionary(rules::KeyType::Text).codes(), codes));
        QCOMPARE(table->column("e").text(39'960), "\n");
    }

    void aStreamIsSortedToThePrecisionGiven() {
        const Scratch folder;
        const auto order = [&](const QByteArray& csv, const QString& time) {
            return textsOf(tableOfFile(folder.write("t.csv", csv), time), "k");
        };
        QCOMPARE(order("k,at\nb,2025-03-01 06:00:00.088100002\na,2025-03-01 06:00:00.088100001\n", "at"), "a|b");
        QCOMPARE(order("k,at\nb,03/25/2025 06:00:00.0889\na,03/25/2025 06:00:00.0881\n", "at"), "a|b");
        QCOMPARE(order("k,at\nb,1714996801\na,1714996800250\n", "at"), "a|b");
        const QByteArray two = "Date,Time,k\n01/04/2025,00:10:00,b\n31/03/2025,23:50:00,a\n";
        QCOMPARE(order(two, "date,time"), "a|b");
        QVERIFY(errorOf([&] { order(two, "Time"); }).endsWith("as in Date,Time."));
        QVERIFY(errorOf([&] { order("k,at\na,2025-03-01\nb,\n", "at"); }).contains("t.csv:3: This row has no time"));
        QVERIFY(errorOf([&] { order("k,at\na,01/02/2025\n", "at"); }).contains("more than one date"));
    }

    void runsEqualTheWholeOrAskForIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("last");
        QTest::addColumn<bool>("needsWhole");
        QTest::newRow("JSON") << "t.jsonl" << QByteArray("{\"at\": 1814996800, \"new\": 1}") << false;
        QTest::newRow("JSON out of order") << "t.jsonl" << QByteArray("{\"at\": 1614996800}") << true;
        QTest::newRow("CSV with totals") << "t.csv" << QByteArray("Total,,420\n") << false;
        QTest::newRow("CSV that turns out to have decimal commas")
            << "t.csv" << QByteArray("1814996800,x,\"1,5\"\n") << true;
        QTest::newRow("CSV with its header again") << "t.csv" << QByteArray("at,k,v\n1814996800,x,1\n") << true;
    }

    void runsEqualTheWholeOrAskForIt() {
        QFETCH(QString, name);
        QFETCH(QByteArray, last);
        const bool isCsv = name.endsWith("csv");
        QByteArray text = isCsv ? "at,k,v\n" : "";
        for (int row = 0; row < 300; ++row) {
            const QByteArray time = QByteArray::number(1'714'996'800 + row);
            text += isCsv ? time + ",\"a\nb\",1.400\n" : "{\"at\": " + time + "}\n";
        }
        const Scratch folder;
        const rules::DataSource source{"t", {folder.write(name, text + last)}, "at"};
        const SharedTable whole = readTable(source, Progress(1));
        rules::RunReader reader(source, Progress(2), 1500);
        QStringList rows;
        while (const SharedTable run = reader.next()) {
            QVERIFY(run->rowCount() < 100);
            rows << rowsInWords(*run);
        }
        QTEST(reader.needsWhole(), "needsWhole");
        QCOMPARE(reader.needsWhole() ? rowsInWords(*reader.whole()) : rows, rowsInWords(*whole));
        QCOMPARE(reader.notes(), whole->notes());
    }

    void aFileIsFollowedThroughHalfLinesTruncationAndRotation_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("JSON") << "t.log";
        QTest::newRow("CSV") << "t.csv";
    }

    void aFileIsFollowedThroughHalfLinesTruncationAndRotation() {
        QFETCH(QString, name);
        const QByteArray top = name.endsWith("csv") ? "at,k\n" : "";
        const auto line = [&](const QByteArray& key) -> QByteArray {
            return top.isEmpty() ? "{\"at\": 1714996800, \"k\": \"" + key + "\"}\n" : "1714996800," + key + '\n';
        };
        const Scratch folder;
        const QString path = folder.write(name, top);
        rules::Follower follower({"t", {path}, "at"}, 1);
        qint64 lastNumber = -1;
        const auto arrived = [&] {
            QString keys;
            for (int tries = 0; tries < 6; ++tries) {
                const SharedTable run = follower.next({});
                keys += textsOf(run, "k").remove(u'|');
                lastNumber = run ? run->record(run->rowCount() - 1)->number : lastNumber;
            }
            return keys;
        };
        QCOMPARE(arrived(), "");
        appendTo(path, line("a") + line("b").left(7));
        QCOMPARE(arrived(), "a");
        appendTo(path, line("b").mid(7) + "broken\n" + line("c"));
        QCOMPARE(arrived(), "bc");
        QCOMPARE(follower.skippedCount(), 1);
        folder.write(name, top + line("d") + line("e") + line("f") + line("g") + line("h"));
        QCOMPARE(arrived(), "defgh");
        appendTo(path, line("i"));
        QVERIFY(QFile::rename(path, path + ".1"));
        folder.write(name, top + line("j"));
        QCOMPARE(arrived(), "ij");
        QCOMPARE(lastNumber, 9);
    }

    void xmlRulesLookUpATableBesideAStream() {
        const Scratch folder;
        const QString fleet = folder.write("fleet.csv", "taxi,owner\nA,x\n");
        const QString flat = folder.write("r.jsonl", "{\"timestamp\": \"2026-01-01T10:00:00Z\", \"taxi\": \"A\"}"
                                                     "\n"
                                                     "{\"timestamp\": \"2026-01-03T10:00:00Z\", \"taxi\": \"B\"}");
        const QString raw = folder.write("r.txt", rawLine(0, "\"taxi\": \"A\"") + rawLine(9000, "\"taxi\": \"B\""));
        for (const QString& stream : {flat, raw}) {
            const rules::Data data = rules::readData({stream, "cars=" + fleet}, {}, Progress());
            const auto program =
                programOf(rulesOf({forall("a", "p", exists("c", "cars", call("f", "a c")))}),
                          "<patterns><pattern><id>p</id><freshness><type>time</type><value>1000</value>"
                          "</freshness></pattern></patterns>",
                          "f(a, c) = a.taxi == c.taxi", data);
            const rules::Result result = check(*program, data, {}, Progress());
            QCOMPARE(linesOf(result), QStringList{"r1(VIOLATED,{(a,2)})"});
            QCOMPARE(warningsOf(result), QStringList());
        }
    }

    void aProfileTellsWhatRulesWouldHold() {
        const Scratch folder;
        const auto read = [&](const QString& name, const QByteArray& csv) {
            return rules::readTable(rules::dataSourceOf(folder.write(name, csv)), Progress());
        };
        const auto profiles = rules::profilesOf(
            {read("orders.csv", "buyer,state,day\n1.0,open,2024-05-07\n2,paid,NA\n2,paid,2024-05-06\n"),
             read("people.csv", "id,age\n1,30\n2,30\n3,x\n")},
            Progress());
        const auto& orders = profiles[0].columns;
        QVERIFY(orders[0].isNeverEmpty() && !orders[0].isUnique() && profiles[1].columns[0].isUnique());
        QVERIFY((orders[0].references == std::vector<rules::ColumnProfile::Reference>{{"people", "id", 0}}));
        QVERIFY((orders[1].values == std::vector<rules::ColumnProfile::Frequency>{{"paid", 2}, {"open", 1}}));
        QVERIFY(orders[1].references.empty() && !orders[1].range && !orders[2].isNeverEmpty());
        QCOMPARE(orders[2].range->leastText + orders[2].range->greatestText, "2024-05-062024-05-07");
    }
};

LW_REGISTER_TEST(RuleDataTest)

} // namespace lw::test

#include "data_test.moc"
