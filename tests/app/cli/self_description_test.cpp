#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class SelfDescriptionTest : public QObject {
    Q_OBJECT

    const Scratch m_folder;

    QStringList offersAfter(const QStringList& words) const {
        return runCli(m_folder, QStringList{"--complete"} + words).output.split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    void completesCommandsOptionsAndChoices() {
        QCOMPARE(offersAfter({"sim"}), (QStringList{"similar", "simrank"}));
        QCOMPARE(offersAfter({"similar", "in.csv", "--thres"}), QStringList{"--threshold"});
        QCOMPARE(offersAfter({"trace", "--method", ""}), (QStringList{"align", "simrank", "jaccard"}));
        QCOMPARE(offersAfter({"trace", "--method", "=", "s"}), QStringList{"simrank"});
        QCOMPARE(offersAfter({"trace", "--method=s"}), QStringList{"--method=simrank"});
        QCOMPARE(offersAfter({"check", "--for-w"}), QStringList());
        QCOMPARE(offersAfter({"reconcile", "-R"}), QStringList{"-R"});
        QVERIFY(offersAfter({"check", "-rul"}).contains("-rules"));
    }

    void leavesFileNamesToTheShell() {
        QCOMPARE(offersAfter({"similar", ""}), QStringList());
        QCOMPARE(offersAfter({"similar", "--out", ""}), QStringList());
        QCOMPARE(offersAfter({"unknown", "--"}), QStringList());
    }

    void theManPageHasEveryOptionOfEveryCommand() {
        const QString page = runCli(m_folder, {"--man-sections"}).output.remove("\\&").replace("\\-", "-");
        const QStringList sections = page.split(".SS ", Qt::SkipEmptyParts);
        const QStringList commands = offersAfter({""}).filter(QRegularExpression("^[a-z]"));
        QVERIFY(commands.contains("reconcile"));
        QCOMPARE(sections.size(), commands.size());
        for (qsizetype at = 0; at < commands.size(); ++at) {
            QVERIFY(sections[at].startsWith(commands[at] + u' '));
            for (const QString& option : offersAfter({commands[at], "--"})) {
                QVERIFY2(option == u"--help" || sections[at].contains(option), qPrintable(option));
            }
        }
    }
};

LW_REGISTER_TEST(SelfDescriptionTest)

} // namespace lw::test

#include "self_description_test.moc"
