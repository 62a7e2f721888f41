#include "core/io/tables/dates.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class DatesTest : public QObject {
    Q_OBJECT

    static QStringList read(const QStringList& values, const QString& order = "auto") {
        io::Table table("t.csv");
        for (const QString& value : values) {
            table.append({.line = qint64(table.rows().size()) + 2, .cells = {{table.column("When"), value}}});
        }
        QStringList dates;
        for (const auto time : io::readDates(table, 0, {{"date-order", order}})) {
            dates << (time ? io::isoDate(*time) : QString());
        }
        return dates;
    }

private slots:
    void readsEachSpelling_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const QString& expected, const QStringList& texts) {
            for (const QString& text : texts) {
                QTest::newRow(qUtf8Printable(text)) << text << expected;
            }
        };
        add("2024-02-01T00:00:00Z",
            {"2024-02-01", "2024/2/1", "20240201", "01.02.2024", "1.2.24", "1 Feb 2024", "February 1st, 2024",
             "01-Feb-24", "1. Februar 2024", "1 févr. 2024", "2024年2月1日", "45323", "２０２４-02-01",
             "01/Feb/24 12:00 AM", "01/feb/24 12:00 a. m.", "01/lut/24", "1 lutego 2024 r.", "01/fev/24"});
        add("2024-02-01T18:00:00Z",
            {"2024-02-01T18:00:00Z", "2024-02-01 18:00", "2024-02-01T23:30:00+05:30", "2024-02-01T13:00:00.000-0500",
             "2024-02-01 19:00:00 +01", "20240201T180000Z", "01/Feb/24 6:00 PM", "Thu, 01 Feb 2024 18:00:00 GMT",
             "Thu Feb 1 10:00:00 PST 2024", "Feb 1, 2024 at 6:00pm", "01/feb/24 6:00 p.\u00A0m.", "01/févr./24 6:00 PM",
             "01/二月/24 6:00 下午", "45323.75", "45323,75", "1706810400", "1706810400000", "1.7068104E12",
             "1706810400000000"});
        add("2024-02-01T18:00:00.123Z", {"2024-02-01T18:00:00.123456789012Z", "1706810400123"});
        add("2024-01-31T00:00:00Z", {"31/01/2024", "1/31/2024", "31/01/24", "01.31.2024"});
        add("", {"n/a", "-", "0"});
    }

    void readsEachSpelling() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(read({text}), QStringList{expected});
    }

    void letsOneValueSettleTheOrderOfItsColumn() {
        QCOMPARE(read({"01/02/2024", "13/02/2024"}).front(), "2024-02-01T00:00:00Z");
        QCOMPARE(read({"01/02/2024", "02/13/2024"}).front(), "2024-01-02T00:00:00Z");
    }

    void letsAnotherColumnSettleTheOrder() {
        io::Table table("t.csv");
        table.append(
            {.line = 2, .cells = {{table.column("Created"), "8/6/2023"}, {table.column("Updated"), "8/16/2023"}}});
        QCOMPARE(io::isoDate(io::readDates(table, 0, {}).front().value_or(0)), "2023-08-06T00:00:00Z");
    }

    void asksForTheOrderWhenItMatters() {
        QCOMPARE(read({"03/03/2024"}).front(), "2024-03-03T00:00:00Z");
        QCOMPARE(errorOf([] { read({"03/03/2024", "01/02/2024"}); }),
                 "t.csv:3: \"01/02/2024\" in the column \"When\" can be read as more than one date. Set "
                 "--date-order to dmy (day first), mdy (month first) or ymd.");
        QVERIFY(errorOf([] { read({"24-02-13"}); }).contains("more than one date"));
        QCOMPARE(read({"01/02/03"}, "dmy").front(), "2003-02-01T00:00:00Z");
        QCOMPARE(read({"01/02/03"}, "mdy").front(), "2003-01-02T00:00:00Z");
        QCOMPARE(read({"01/02/03"}, "ymd").front(), "2001-02-03T00:00:00Z");
    }

    void refusesAColumnOfTwoOrders() {
        QVERIFY(errorOf([] { read({"13/02/2024", "02/13/2024"}); }).contains(":3: \"02/13/2024\" in the column"));
    }

    void refusesWhatIsNoDate() {
        for (const QString text : {"soon", "2024", "2024-02-30", "2024-13-01", "1.2.3", "Feb 2024", "2024-02-01 25:00",
                                   "2024-02-01 10:00 XYZ", "1e400", "99999999999999999999-1-1"}) {
            QVERIFY2(errorOf([&] { read({text}); }).contains("is not a date"), qPrintable(text));
        }
    }
};

LW_REGISTER_TEST(DatesTest)

} // namespace lw::test

#include "dates_test.moc"
