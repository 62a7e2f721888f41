#include "core/io/tables/csv_reader.h"
#include "core/io/writers/table_writer.h"
#include "core/io/xlsx/xlsx_workbook.h"
#include "tests/core/io/tables.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace lw::test {

class TableWriterTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static io::TableView numbered(const QVariantList& values) {
        return {.columns = {"id", "text"}, .rowCount = values.size(), .cell = [values](qsizetype row, int column) {
                    return column == 0 ? QVariant(qint64(row)) : values[row];
                }};
    }

    static QVariantList awkwardTexts() {
        const QStringList parts{"a", "é", "漢", "😀", " ",  ",", ";", "|",      "\"", "'",    "=",      "+",
                                "-", "@", "\t", "\r", "\n", "<", "&", "_x000D", "_",  "\x01", QChar(0), QChar(0xFFFF)};
        QRandomGenerator random(7);
        QVariantList texts;
        while (texts.size() < 3000) {
            QString text;
            for (int count = random.bounded(1, 7); count > 0; --count) {
                text += parts[random.bounded(parts.size())];
            }
            if (!text.trimmed().isEmpty()) {
                texts << text;
            }
        }
        return texts;
    }

    static QString plainCsvCell(QString text) {
        static const QRegularExpression formula("^'*[-=+@\\t\\r]");
        static const QRegularExpression special("[,;|\"\\t\\r\\n\\x00]|^ | \\z");
        if (text.contains(formula)) {
            text.prepend(u'\'');
        }
        return text.contains(special) ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
    }

private slots:
    void aNegativeNumberIsNoFormula() {
        const QStringList texts{"-1", "-0.5", "-1+2", "-", "'-1"};
        const io::TableView table{
            .columns = {"v"}, .rowCount = texts.size(), .cell = [&](qsizetype row, int) { return texts[row]; }};
        QCOMPARE(io::toTabSeparated(table), "v\n-1\n-0.5\n'-1+2\n'-\n'-1\n");
    }

    void severalThreadsWriteWhatOneDoes() {
        const io::TableView table =
            numbered(awkwardTexts() + awkwardTexts() + awkwardTexts() + awkwardTexts() + awkwardTexts());
        io::writeTable(m_scratch.path("threads.tsv"), {table.columns, table.rowCount, table.cell, true}, Progress(3));
        QCOMPARE(contentOf(m_scratch.path("threads.tsv")), io::toTabSeparated(table).toUtf8());
    }

    void writesEachKindOfCell() {
        const io::TableView table =
            numbered({-0.125, -3, QVariant(), QDateTime::fromString("2024-02-01T19:00:00+01:00", Qt::ISODate), "=1+1",
                      "a,\"b\""});
        io::writeTable(m_scratch.path("t.csv"), table, Progress());
        QCOMPARE(contentOf(m_scratch.path("t.csv")),
                 "id,text\n0,-0.125\n1,-3\n2,\n3,2024-02-01T18:00:00Z\n4,'=1+1\n5,\"a,\"\"b\"\"\"\n");
        QVERIFY(io::toTabSeparated(table).startsWith("id\ttext\n0\t-0.125\n"));
        io::writeTable(m_scratch.path("t.XLSX"), table, Progress());
        QCOMPARE(linesOf(io::readXlsx(m_scratch.path("t.XLSX"), {}, isIdOrText, Progress())),
                 QStringList({"id|text", "0|-0.125", "1|-3", "2|", "3|2024-02-01T18:00:00Z", "4|=1+1", "5|a,\"b\""}));
    }

    void quotesAsThePlainRuleDoes() {
        const QVariantList texts = awkwardTexts();
        QString expected = "id,text\n";
        for (qsizetype row = 0; row < texts.size(); ++row) {
            expected += QString::number(row) + u',' + plainCsvCell(texts[row].toString()) + u'\n';
        }
        io::writeTable(m_scratch.path("t.csv"), numbered(texts), Progress());
        QCOMPARE(contentOf(m_scratch.path("t.csv")), expected.toUtf8());
    }

    void anyTextComesBackExactly() {
        const QVariantList texts = awkwardTexts();
        for (const QString name : {"t.csv", "t.tsv", "t.xlsx"}) {
            io::writeTable(m_scratch.path(name), numbered(texts), Progress());
            const auto read = name.endsWith("xlsx") ? io::readXlsx : io::readCsv;
            const io::Table table = read(m_scratch.path(name), {}, isIdOrText, Progress());
            QCOMPARE(qsizetype(table.rows().size()), texts.size());
            for (qsizetype row = 0; row < texts.size(); ++row) {
                QCOMPARE(table.rows()[std::size_t(row)].first(1), texts[row].toString());
            }
        }
    }

    void refusesWhatASheetCannotHold() {
        const Scratch scratch;
        const auto refusal = [&](const io::TableView& table) {
            return errorOf([&] { io::writeTable(scratch.path("t.xlsx"), table, Progress()); });
        };
        QVERIFY(
            refusal(numbered({"a", QString(32'768, u'x')})).contains(":3: the text in the column \"text\" is longer"));
        QVERIFY(refusal({.columns = {"id"}, .rowCount = 1'048'576}).contains("at most 1048576 rows"));
        QCOMPARE(scratch.files(), QStringList());
    }

    void leavesTheOldFileWhenCancelled() {
        for (const QString name : {"t.csv", "t.xlsx"}) {
            const Scratch scratch;
            const QString path = scratch.write(name, "old");
            const Progress progress;
            const io::TableView table{.columns = {"id"}, .rowCount = 9, .cell = [&](qsizetype, int) {
                                          progress.cancel();
                                          return QVariant(1);
                                      }};
            QVERIFY(attempt([&] { io::writeTable(path, table, progress); }).cancelled);
            QCOMPARE(scratch.files(), QStringList{name});
            QCOMPARE(contentOf(path), "old");
        }
    }
};

LW_REGISTER_TEST(TableWriterTest)

} // namespace lw::test

#include "table_writer_test.moc"
