#include "core/spark/candidate_files.h"
#include "tests/core/spark/plain_job.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class CandidateFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    static QByteArrayList partsOfThree(const QVariantMap& settings = {{"top", 2}}) {
        const QByteArray records = R"({"id":"a","text":"red bike"}
            {"id":"b","text":"blue bike"}
            {"id":"c","text":"red lock"})";
        return plainJob(spark::similarJob(), records + '\n', 2, settings);
    }

    /// The ids of its lines, or else the error.
    static QString read(const QString& path) {
        QString ids;
        const QString error = errorOf([&] {
            spark::readOutput(spark::similarJob(), path, Progress(),
                              [&](const spark::JsonLine& line) { ids += line.name(u"id"); });
        });
        return error.isEmpty() ? ids : error;
    }

private slots:
    void aFolderAndItsPartsInOneFileAreTheSame() {
        const QString folder = writeParts(m_folder.path("out"), partsOfThree());
        QCOMPARE(read(folder), "abc");
        QCOMPARE(read(m_folder.write("merged", partsOfThree().join())), "abc");
        QCOMPARE(read(m_folder.write("saved", "\xEF\xBB\xBF" + partsOfThree().join().replace("\n", "\r\n") + "\r\n")),
                 "abc");
        QCOMPARE(spark::settingsOfOutput(spark::similarJob(), folder)["top"], 2);
        QVERIFY(spark::isOutputOf(spark::similarJob(), folder));
        QVERIFY(!spark::isOutputOf(spark::crossJob(), folder));
    }

    void anOutputThatIsNotWholeIsRefused_data() {
        QTest::addColumn<QByteArrayList>("parts");
        QTest::addColumn<QString>("message");
        const QByteArrayList whole = partsOfThree();
        const QByteArray firstLines = whole[0].left(whole[0].lastIndexOf('\n', -2) + 1);
        QTest::newRow("empty") << QByteArrayList() << "out: is not the output";
        QTest::newRow("records") << QByteArrayList{"{\"id\":\"a\"}\n"} << "out: is not the output";
        QTest::newRow("a part missing") << whole.mid(1) << "out: has only 1 of the job's 2 parts";
        QTest::newRow("a line missing") << QByteArrayList{firstLines, whole[1]} << "part-00000:2: is cut short";
        QTest::newRow("half a line") << QByteArrayList{whole[0], whole[1].chopped(9)} << "part-00001:2: is cut short";
        QTest::newRow("a part twice")
            << QByteArrayList{whole[0], whole[0]}
            << "part-00001:1: the part that starts here is a duplicate or comes from another run";
        QTest::newRow("two runs") << QByteArrayList{whole[0], partsOfThree({})[1]}
                                  << "part-00001:1: the part that starts here is a duplicate or comes from another run";
    }

    void anOutputThatIsNotWholeIsRefused() {
        QFETCH(QByteArrayList, parts);
        QFETCH(QString, message);
        const QString result = read(writeParts(m_folder.path("out"), parts));
        QVERIFY2(result.contains(message), qPrintable(result));
    }

    void aHeaderGivesOnlyTheJobsOwnSettings() {
        const QString path =
            m_folder.write("header", R"({"job":"similar","settings":{"out":"x","text":"y"},"parts":1})");
        QCOMPARE(spark::settingsOfOutput(spark::similarJob(), path), spark::similarJob().completed({}));
    }
};

LW_REGISTER_TEST(CandidateFilesTest)

} // namespace lw::test

#include "candidate_files_test.moc"
