#include "core/io/tables/json.h"
#include "tests/core/io/tables.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class JsonTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// The elements of the arrays in the file.
    io::Table read(const QByteArray& content) {
        io::JsonFile file(m_scratch.write("t.json", content), {}, Progress());
        io::Table table;
        for (const io::JsonSpan& page : file.values()) {
            for (const io::JsonSpan& record : file.partsOf(page)) {
                io::Row row{.line = record.line};
                io::addFlattened(table, row, {}, file.parse(record));
                table.append(row);
            }
        }
        return table;
    }

private slots:
    void flattensRecordsAndKnowsTheirLines() {
        const io::Table table = read("[{\"z\": \"]\\\"\\u00e9\\\\\", \"a\": {\"b\": [1, 2.50, 3e2]}},\r\n\r\n"
                                     "{\"z\": true, \"n\": null}][\n{\"n\": 9007199254740993}]");
        QCOMPARE(linesOf(table), QStringList({"z|a.b|n", "]\"é\\|1+2.5+300|", "true||", "||9007199254740993"}));
        QCOMPARE(table.rows()[1].line, 3);
        QCOMPARE(table.rows()[2].line, 4);
    }

    void inventsNoDigitsForARoundedNumber() {
        QCOMPARE(linesOf(read(R"([{"n": 1.23457e17}, {"n": 1.7e15}])")),
                 QStringList({"n", "1.23457e+17", "1700000000000000"}));
    }

    void namesTheLineOfAFault_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("spare comma") << "[\n{},\n]" << ":3: is not valid JSON: a value is missing.";
        QTest::newRow("no comma") << "[{}\n{}]" << ":2: is not valid JSON: \",\" is missing";
        QTest::newRow("comment") << "\n// all\n[]" << ":2: is not valid JSON: \"// all";
        QTest::newRow("deep inside") << "[{\"a\": {\n\"b\": 1,\n\"c\": tru}}]" << ":3: is not valid JSON: tru cannot";
        QTest::newRow("wrong bracket") << "[{\n]]" << ":2: is not valid JSON: \"}\" is missing";
        QTest::newRow("cut in a string") << "[{\"a\": \"b\\" << "cut short";
        QTest::newRow("cut in an array") << "[{}," << "cut short";
        QTest::newRow("too deep") << QString(300, u'[') << "limit of 256 levels";
    }

    void namesTheLineOfAFault() {
        QFETCH(QString, content);
        QFETCH(QString, message);
        const QString error = errorOf([&] { read(content.toUtf8()); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

LW_REGISTER_TEST(JsonTest)

} // namespace lw::test

#include "json_test.moc"
