#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace lw::test {
namespace {

ProgramRun runIn(const char* locale, const Scratch& folder, const QStringList& arguments) {
    qputenv("LC_ALL", locale);
    return runCli(folder, arguments);
}

/// All but the logs, which are sentences and times.
QMap<QString, QByteArray> dataFilesIn(const Scratch& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator all(folder.path("."), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
        if (const QString name = QDir(folder.path(".")).relativeFilePath(all.next()); !name.contains("logs/")) {
            files.insert(name, contentOf(all.filePath()));
        }
    }
    return files;
}

} // namespace

class LocaleTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qputenv("LC_ALL", "C.UTF-8"); }

    void messagesAreInTheUsersLanguage() {
        const Scratch folder;
        folder.write("in.csv", "");
        const QStringList command{"convert", "in.csv", "--out", "-"};
        // Newer versions of Qt first warn of a locale that is not installed.
        QVERIFY(runIn("de_DE.UTF-8", folder, command).errors.contains("in.csv: ist leer."));
        QVERIFY(runIn("fi_FI.UTF-8", folder, command).errors.contains("in.csv: is empty."));
    }

    void filesAreTheSameInEveryLocale_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {
                 "similar @requirements.csv --threshold 0.25 --out pairs.csv",
                 "convert @requirements.csv --out items.csv",
                 "reconcile --previous @rf2/previous --current @rf2/classified --date 20250731 --namespace 9999999 "
                 "--ids counter:9000 --out release --report-out report.csv",
                 "check -rules @bike-rules.xml -patterns @bike-patterns.xml -bfuncs @bike-functions.fn "
                 "-data @bike-events.jsonl -incs found.txt --details-out details.csv",
                 "trace @modules-v1-edges.csv @modules-v2-edges.csv --truth @modules-truth.csv --out links.csv "
                 "--metrics-out metrics.csv --graph-out merged.graphml",
                 "sweep @modules-v1-edges.csv --seeds 2 --out sweep.csv",
                 "simrank @modules-v1-edges.csv --decay 0.6 --out similar.csv",
             }) {
            QTest::newRow(qPrintable(QString(command).section(u' ', 0, 0))) << command;
        }
    }

    void filesAreTheSameInEveryLocale() {
        QFETCH(const QString, command);
        const QStringList arguments = command.split(u' ').replaceInStrings("@", sourcePath("samples") + u'/');
        const Scratch plain;
        QCOMPARE(runIn("C.UTF-8", plain, arguments).status, 0);
        QVERIFY(!dataFilesIn(plain).isEmpty());
        // A decimal comma, and other digits.
        for (const char* locale : {"de_DE.UTF-8", "ar_EG.UTF-8"}) {
            const Scratch local;
            QCOMPARE(runIn(locale, local, arguments).status, 0);
            QCOMPARE(dataFilesIn(local), dataFilesIn(plain));
        }
    }
};

LW_REGISTER_TEST(LocaleTest)

} // namespace lw::test

#include "locale_test.moc"
