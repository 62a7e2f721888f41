#include "core/base/error.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QTest>

namespace lw::test {

/// The default settings of linkwright-cli similar against labelled corpora, judged by the corpora's own script.
class RankingQualityTest : public QObject {
    Q_OBJECT

    struct Quality {
        double recallAtTen = 0;
        double reciprocalRank = 0;
    };

    static Quality qualityOn(const QString& name, const QStringList& options) {
        const Scratch folder;
        const QString corpus = sharedPath("requirements/data/" + name);
        const ProgramRun run =
            runCli(folder, QStringList{"similar", corpus + "/items.csv", "--out", "pairs.csv"} + options);
        if (run.status != 0) {
            throw Error(run.errors);
        }
        QProcess judge;
        judge.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        judge.start("python3",
                    QStringList{sharedPath("requirements/score.py"), corpus, folder.path("pairs.csv"), "--json"} +
                        options.filter("--earlier"));
        judge.waitForFinished(-1);
        const QJsonDocument figures = QJsonDocument::fromJson(judge.readAllStandardOutput());
        return {.recallAtTen = figures["recall@10"].toDouble(), .reciprocalRank = figures["mrr@10"].toDouble()};
    }

private slots:
    void findsKnownDuplicates_data() {
        QTest::addColumn<QString>("corpus");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<double>("recallFloor");
        QTest::addColumn<double>("rankFloor");
        QTest::newRow("titanium") << "titanium" << QStringList() << 0.67 << 0.455;
        QTest::newRow("titanium, earlier only") << "titanium" << QStringList{"--earlier"} << 0.72 << 0.51;
        QTest::newRow("hadoop") << "hadoop" << QStringList() << 0.86 << 0.70;
        QTest::newRow("seamonkey") << "seamonkey" << QStringList() << 0.90 << 0.80;
    }

    void findsKnownDuplicates() {
        QFETCH(QString, corpus);
        QFETCH(QStringList, options);
        QFETCH(double, recallFloor);
        QFETCH(double, rankFloor);
        const Quality quality = qualityOn(corpus, options);
        QVERIFY2(quality.recallAtTen >= recallFloor, qPrintable(QString::number(quality.recallAtTen)));
        QVERIFY2(quality.reciprocalRank >= rankFloor, qPrintable(QString::number(quality.reciprocalRank)));
    }

    void findsKnownTraceLinks() {
        const QStringList corpora{"cchit", "warc", "gannt", "cm1", "modis"};
        double mean = 0;
        for (const QString& corpus : corpora) {
            mean += qualityOn(corpus, {"--from", "component=high", "--to", "component=low"}).reciprocalRank /
                    double(corpora.size());
        }
        QVERIFY2(mean >= 0.70, qPrintable(QString::number(mean)));
    }
};

LW_REGISTER_TEST(RankingQualityTest)

} // namespace lw::test

#include "ranking_quality_test.moc"
