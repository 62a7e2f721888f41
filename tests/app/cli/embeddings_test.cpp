#include "tests/app/cli/program.h"
#include "tests/core/engines/requirements/meaning/mock_embeddings.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace lw::test {
namespace {

struct EmbeddingsDesk {
    explicit EmbeddingsDesk(int count = 4) {
        isolateEmbeddings(folder.path("cache"));
        QByteArray items = "id,text\n";
        for (int at = 0; at < count; ++at) {
            items += QStringLiteral("I%1,The pump %1 stalls\n").arg(at).toLatin1();
        }
        folder.write("items.csv", items);
    }

    /// URL and REMOTE stand for the server's two addresses.
    QStringList wordsOf(QString command) const {
        return command.replace("URL", server.address()).replace("REMOTE", server.addressBeyondLoopback()).split(u' ');
    }
    ProgramRun run(const QString& command) const { return runCli(folder, wordsOf(command)); }

    Scratch folder;
    MockEmbeddings server;
};

} // namespace

class EmbeddingsTest : public QObject {
    Q_OBJECT

    const QString m_fetch = "similar items.csv --out - --embeddings URL --embedding-model mini";

private slots:
    void aFailureKeepsTheResultByWords() {
        EmbeddingsDesk d;
        const ProgramRun run = d.run(m_fetch + "-2");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, d.run("similar items.csv --out -").output);
        QVERIFY2(run.errors.contains("words only") && run.errors.contains("try pulling"), qPrintable(run.errors));
    }

    void anAddressInAProjectIsNeitherUsedNorShared() {
        EmbeddingsDesk d;
        QCOMPARE(
            d.run("import items.csv --project p.linkwright --set embeddings=URL --set embedding-model=mini").status, 0);
        for (const QString command :
             {"similar --out pairs.csv", "similar items.csv --out pairs.csv", "export pairs --out pairs.csv",
              "export pairs --out pairs.csv --set embeddings=URL"}) {
            const ProgramRun run = d.run(command + " --project p.linkwright");
            QVERIFY2(run.status == 0 && run.errors.contains("4 items have no cached vector"), qPrintable(run.errors));
        }
        QVERIFY(QFile::copy(d.folder.path("p.linkwright"), d.folder.path("theirs.linkwright")));
        for (const QString command : {"report --out report.html", "pack --out pack.zip", "merge theirs.linkwright"}) {
            const ProgramRun run = d.run(command + " --project p.linkwright");
            QVERIFY2(run.status == 0, qPrintable(run.errors));
        }
        QCOMPARE(d.run("unpack pack.zip --out unpacked").status, 0);
        QStringList shared{d.folder.path("report.html")};
        for (QDirIterator files(d.folder.path("unpacked"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            shared << files.next();
        }
        QCOMPARE(shared.filter(QRegularExpression("\\.linkwright$")).size(), 1);
        for (const QString& path : std::as_const(shared)) {
            QVERIFY2(!contentOf(path).contains("127.0.0.1"), qPrintable(path));
        }
        QVERIFY(d.server.heard().isEmpty());

        QVERIFY(!d.run("similar --project p.linkwright --out - --embeddings URL").errors.contains("words only"));
        QVERIFY(!d.run("similar --project p.linkwright --out -").errors.contains("words only"));
        QCOMPARE(d.server.texts().size(), 4);
    }

    void refusedOptionsSendAndWriteNothing_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("remote") << "--embeddings REMOTE --embedding-model mini" << "texts to 0.0.0.0";
        QTest::newRow("no model") << "--embeddings URL" << "--embedding-model";
        QTest::newRow("no address") << "--embedding-model mini" << "needs --embeddings";
        QTest::newRow("agreement alone") << "--allow-remote-embeddings" << "needs --embeddings";
        QTest::newRow("query") << "--embeddings URL/?key=sesame --embedding-model mini" << "environment variable";
        QTest::newRow("method") << "--embeddings URL --embedding-model mini --method tf_idf" << "--method tf_idf";
        QTest::newRow("typed text") << "--embeddings URL --embedding-model mini --text pump" << "--text";
    }

    void refusedOptionsSendAndWriteNothing() {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const EmbeddingsDesk d;
        const ProgramRun run = d.run("similar items.csv --out pairs.csv " + options);
        QVERIFY2(run.status == 1 && run.errors.contains(message) && !run.errors.contains("sesame"),
                 qPrintable(run.errors));
        QVERIFY(d.server.heard().isEmpty());
        QCOMPARE(d.folder.files(), QStringList{"items.csv"});
    }

    void anAddressWithASecretIsNotStored() {
        const EmbeddingsDesk d;
        const ProgramRun run = d.run("import items.csv --project p.linkwright --set embeddings=URL/?key=sesame");
        QVERIFY2(run.status == 1 && !run.errors.contains("sesame"), qPrintable(run.errors));
        QCOMPARE(d.folder.files(), QStringList{"items.csv"});
    }

    void theKeyStaysOnThisComputerWithoutEncryption() {
        EmbeddingsDesk d;
        const QString remote = m_fetch + " --allow-remote-embeddings";
        qputenv("LINKWRIGHT_EMBEDDINGS_KEY", "sesame");
        QVERIFY(d.run(QString(remote).replace("URL", "REMOTE")).errors.contains("unencrypted"));
        QVERIFY(d.server.heard().isEmpty());
        d.server.behave({.key = "sesame"});
        const ProgramRun run = d.run(m_fetch + " --verbose");
        QVERIFY2(!run.errors.contains("words only") && !run.errors.contains("sesame"), qPrintable(run.errors));
        QCOMPARE(d.server.texts().size(), 4);

        isolateEmbeddings(d.folder.path("other-cache"));
        d.server.behave({});
        QVERIFY(!d.run(QString(remote).replace("URL", "REMOTE")).errors.contains("words only"));
        QCOMPARE(d.server.texts().size(), 8);
    }

    void theCacheOutlastsAKillAndServesTwoProgramsAtOnce() {
        EmbeddingsDesk d(320);
        d.server.behave({.tamper = [](qsizetype request, MockEmbeddings::Reply& reply) {
            reply.status = request == 2 ? -1 : 200;
        }});
        QProcess killed;
        startCli(killed, d.folder, d.wordsOf(m_fetch));
        QTRY_COMPARE_WITH_TIMEOUT(d.server.heard().size(), 3, 60'000);
        killed.kill();
        QVERIFY(killed.waitForFinished(-1));

        QProcess other;
        startCli(other, d.folder, d.wordsOf(m_fetch));
        const ProgramRun run = d.run(m_fetch);
        QVERIFY(other.waitForFinished(-1));
        QVERIFY2(run.status == 0 && run.errors.count(u'\n') == 1, qPrintable(run.errors));
        QCOMPARE(QString::fromUtf8(other.readAllStandardError()), run.errors);
        QCOMPARE(d.server.texts().count("The pump 63 stalls"), 1);
        const qsizetype requests = d.server.heard().size();
        QCOMPARE(d.run(m_fetch).output, run.output);
        QCOMPARE(d.server.heard().size(), requests);
    }
};

LW_REGISTER_TEST(EmbeddingsTest)

} // namespace lw::test

#include "embeddings_test.moc"
