#include "core/io/zip/zip.h"
#include "tests/core/io/archives.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>
#include <QtEndian>

namespace lw::test {

class ZipTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray contentIn(io::ZipArchive& zip, const QString& member) {
        QByteArray content;
        zip.read(member, [&](QIODevice& bytes) { content = bytes.readAll(); });
        return content;
    }

    QString refusal(const QByteArray& archive) {
        return errorOf([&] {
            io::ZipArchive zip(m_scratch.write("t.zip", archive));
            contentIn(zip, "a");
        });
    }

private slots:
    void listsAndReadsItsFiles() {
        const QByteArray large = QByteArray("0123456789").repeated(300'000);
        io::ZipArchive zip(m_scratch.write("t.zip", zipOf({{"z/ü/b", large}, {"a", "one"}})));
        QCOMPARE(zip.members(), QStringList({"a", "z/ü/b"}));
        QCOMPARE(contentIn(zip, "z/ü/b"), large);
        QCOMPARE(contentIn(zip, "a"), "one");
    }

    void takesBackslashesForFoldersUnlessThereAreSlashes() {
        io::ZipArchive windows(m_scratch.write("w.zip", zipOf({{"Full\\", ""}, {"Full\\a.txt", "one"}})));
        QCOMPARE(windows.members(), QStringList{"Full/a.txt"});
        QCOMPARE(contentIn(windows, "Full/a.txt"), "one");
        io::ZipArchive other(m_scratch.write("o.zip", zipOf({{"inputs/a\\b", "two"}})));
        QCOMPARE(contentIn(other, "inputs/a\\b"), "two");
    }

    void limitsTheSumOfWhatIsUnpacked() {
        const QByteArray content(limits::mebibyte * 3 / 4, 'x');
        io::ZipArchive zip(m_scratch.write("t.zip", zipOf({{"a", content}, {"b", content}})), limits::mebibyte);
        QCOMPARE(contentIn(zip, "a").size(), content.size());
        QVERIFY(errorOf([&] { contentIn(zip, "b"); }).contains("more than the limit of 1 MiB"));
    }

    void refusesAMemberOfAnotherSizeThanStated() {
        QVERIFY(refusal(zipOf({{"a", QByteArray(100'000, 'x'), 10}})).contains("is damaged"));
        QVERIFY(refusal(zipOf({{"a", "short", 1000}})).contains("is damaged"));
    }

    void anArchiveMayBeAsLargeAsWhatItMayUnpackTo() {
        QByteArray bytes = zipOf({{"a", "one"}, {"b", "two"}});
        // The last member grows by a hole: its packed size in both its headers, and with it the directory's place.
        for (const qsizetype at :
             {bytes.lastIndexOf("PK\3\4") + 18, bytes.lastIndexOf("PK\1\2") + 20, bytes.lastIndexOf("PK\5\6") + 16}) {
            qToLittleEndian<quint32>(qFromLittleEndian<quint32>(&bytes[at]) + limits::fileBytes, &bytes[at]);
        }
        const qsizetype directory = bytes.indexOf("PK\1\2");
        QFile file(m_scratch.write("large.zip", bytes.first(directory)));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(directory + limits::fileBytes));
        file.write(bytes.sliced(directory));
        file.close();

        io::ZipArchive zip(file.fileName(), limits::releaseBytes);
        QCOMPARE(contentIn(zip, "a"), "one");
        QVERIFY(errorOf([&] { const io::ZipArchive small(file.fileName()); }).contains("limit of 1024 MiB"));
    }

    void readsZip64_data() {
        QTest::addColumn<QString>("file");
        for (const QString& name : QDir(sourcePath("tests/core/io/zip64")).entryList({"*.zip"})) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void readsZip64() {
        QFETCH(const QString, file);
        io::ZipArchive zip(sourcePath("tests/core/io/zip64/" + file));
        QCOMPARE(zip.members(), QStringList({"a", "b"}));
        QCOMPARE(contentIn(zip, "b"), QByteArray("two\n").repeated(100));
        QCOMPARE(contentIn(zip, "a"), "PK one\n");
    }

    void refusesWhatIsMissingOrNoArchive() {
        QVERIFY(refusal(zipOf({{"b", "one"}})).contains("a is missing from the archive"));
        QVERIFY(refusal("id,text\n1,a\n").contains("is not a valid zip archive"));
        QVERIFY(!refusal(zipOf({{"a", "one"}}).first(33)).isEmpty());
    }
};

LW_REGISTER_TEST(ZipTest)

} // namespace lw::test

#include "zip_test.moc"
