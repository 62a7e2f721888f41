#include "core/engines/rf2/formats/relationship_file.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QTest>

namespace lw::rf2 {

class RelationshipFileTest : public QObject {
    Q_OBJECT

    test::Scratch m_folder;
    Notes m_notes;

    RowTable read(const QByteArray& content, RowStage stage = RowStage::Published) {
        m_notes = {};
        return readRelationships({{.path = m_folder.write("rows.txt", content)}}, stage, m_notes, Progress(2));
    }

    static QByteArray written(const RowTable& table, bool concrete) {
        RowList rows;
        std::ranges::transform(table.rows, std::back_inserter(rows), [](const Row& row) { return &row; });
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeRelationships(buffer, rows, concrete, table.values, Progress(2));
        return buffer.data();
    }

    static QByteArray withField(int column, const QByteArray& text) {
        QByteArrayList lines = test::fileOf(test::publishedRows("0:i j")).split('\n');
        QByteArrayList fields = lines[2].chopped(1).split('\t');
        fields[column] = text;
        lines[2] = fields.join('\t');
        return lines.join('\n');
    }

private slots:
    void readsAndWritesNumbersOfEveryLengthAcrossBlocks() {
        QRandomGenerator random(5);
        const auto anyId = [&] {
            return parseSctid(QString::number(random.generate64() | quint64(1) << 63)
                                  .right(18)
                                  .replace(0, 1, u'7')
                                  .left(random.bounded(6, 19)));
        };
        std::vector<Row> rows(70'000);
        for (Row& row : rows) {
            row = {anyId(),        {anyId(), anyId()},
                   anyId(),        anyId(),
                   anyId(),        anyId(),
                   Date{20240229}, random.generate() >> random.bounded(1, 32)};
        }
        const QByteArray file = test::fileOf(rows);
        const RowTable table = read(file);
        QVERIFY(test::fileOf(table.rows) == file);
        QVERIFY(written(table, false) == file);
        QCOMPARE(table.rows.back().line, 70'001U);
    }

    void takesLooseFormsWithAWarning() {
        const QByteArray strict = test::fileOf(test::publishedRows("0:i ;1:a"));
        const RowTable table = read("\xEF\xBB\xBF" + QByteArray(strict).toUpper().replace("\r\n", "\n\n").chopped(2));
        QCOMPARE(written(table, false), strict);
        QCOMPARE(table.rows.back().line, 5U);
        QVERIFY(
            m_notes.all.front().endsWith("read 2 rows. Warning: the file is not strict RF2, because it has a "
                                         "byte-order mark, lines that end in LF instead of CR LF, empty lines, no line "
                                         "ending after the last row and different capitalisation in the header."));
    }

    void keepsConcreteValuesAsText() {
        for (const char* value : {"#0.50", "#-3", "\"5 \\\"µg\\\"\""}) {
            QByteArray file = withField(5, value).replace("destinationId", "value");
            file.replace(toText(test::memberOf(u'i').destination).toUtf8(), "#1");
            QCOMPARE(written(read(file), true), file.chopped(1) + "\r\n");
        }
        QVERIFY(test::errorOf([&] {
                    read(withField(0, "1001028").replace("destinationId", "value"));
                }).contains("a number after #"));
    }

    void letsTheClassifierLeaveIdDateAndModuleOpen() {
        for (const char* id : {"", "null", "5f0e7c1a-8a55-4c0b-9d7e-0123456789ab", "12345678-1234"}) {
            QCOMPARE(read(withField(0, id), RowStage::Classified).rows.back().id, Sctid::None);
        }
        QCOMPARE(read(withField(1, ""), RowStage::Classified).rows.back().date, Date::None);
        QCOMPARE(read(withField(3, ""), RowStage::Classified).rows.back().module, Sctid::None);
    }

    void saysWhatIsWrongAndWhere_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("no date") << withField(1, "")
                                 << ":3: effectiveTime is \"\": a published row must have a value here";
        QTest::newRow("time") << withField(1, "20160130T000000Z") << "it has a time of day; write only 20160130.";
        QTest::newRow("day") << withField(1, "20230229") << "month 02 of 2023 has no day 29";
        QTest::newRow("dashes") << withField(1, "2023-01-31") << "eight digits";
        QTest::newRow("active") << withField(2, "true") << ":3: active is \"true\": it must be 1 or 0.";
        QTest::newRow("rounded") << withField(3, "9E+17") << "a spreadsheet program has rounded";
        QTest::newRow("long") << withField(4, "1234567890123456789") << ":3: sourceId";
        QTest::newRow("leading zero") << withField(5, "0123456") << ":3: destinationId";
        QTest::newRow("group") << withField(6, "-1") << ":3: relationshipGroup";
        QTest::newRow("huge group") << withField(6, "4294967297") << ":3: relationshipGroup";
        QTest::newRow("space") << withField(9, "900000000000451002 ") << ":3: modifierId";
        QTest::newRow("more columns") << withField(9, "900000000000451002\t") << "This one has 11.";
        QTest::newRow("cut short") << withField(2, "1").chopped(45) << ":3: A row must have 10 columns";
        QTest::newRow("header") << QByteArray("id,effectiveTime\n") << ":1: The header must have";
        QTest::newRow("tabs in a header")
            << QByteArray("id\tdate active\n") << "modifierId. This file's header is \"id→date active\".";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFEi\0d\0", 6) << "not UTF-8";
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("no lines") << QByteArray(5'000'000, 'x') << "megabytes long";
    }

    void saysWhatIsWrongAndWhere() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString error = test::errorOf([&] { read(content); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }
};

LW_REGISTER_TEST(RelationshipFileTest)

} // namespace lw::rf2

#include "relationship_file_test.moc"
