#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {
namespace {

QStringList manualPages() {
    QStringList pages{"README.md"};
    for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"})) {
        pages << "docs/" + name;
    }
    return pages;
}

QString textOfPage(const QString& page) {
    return QString::fromUtf8(contentOf(sourcePath(page))).replace("\\\n", " ");
}

QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        captures << match.captured(1);
    }
    return captures;
}

/// What follows the program's name wherever the text gives a command, in a block or within a sentence.
QStringList commandsIn(const QString& text) {
    return capturesOf(R"((?m)(?:^(?:build/release/bin/)?|`)linkwright-cli ([a-z][^`\n]*))", text);
}

} // namespace

/// Holds the README and the pages in docs to the program and the repository. first_start_test follows their links.
class ManualTest : public QObject {
    Q_OBJECT

    QHash<QString, QStringList> m_optionsByCommand;

    static bool isAmong(const QStringList& options, QString option) {
        return options.contains(option) || options.contains(option.replace("--no-", "--"));
    }

private slots:
    void initTestCase() {
        const Scratch folder;
        const auto offersAfter = [&](const QStringList& words) {
            return runCli(folder, QStringList{"--complete"} + words).output.split(u'\n', Qt::SkipEmptyParts);
        };
        for (const QString& command : offersAfter({""}).filter(QRegularExpression("^[a-z]"))) {
            m_optionsByCommand.insert(command, offersAfter({command, "-"}));
        }
        QVERIFY(m_optionsByCommand.value("similar").contains("--top"));
    }

    void everyCommandAndOptionThatItNamesExists() {
        QStringList anyOption = capturesOf("\"(--[a-z-]+)\"", textOfPage("app/spark/linkwright_job.py"));
        anyOption << "--version";
        for (const QStringList& options : std::as_const(m_optionsByCommand)) {
            anyOption << options;
        }
        QStringList unknown;
        for (const QString& page : manualPages()) {
            const QString text = textOfPage(page);
            for (const QString& command : commandsIn(text)) {
                const QStringList options = m_optionsByCommand.value(command.section(u' ', 0, 0));
                const auto isKnown = [&](const QString& option) { return isAmong(options, option); };
                if (options.isEmpty() ||
                    !std::ranges::all_of(capturesOf(R"( (--?[A-Za-z][\w-]*))", command), isKnown)) {
                    unknown << QStringLiteral("%1: %2").arg(page, command);
                }
            }
            for (const QString& option : capturesOf("`(--[a-z][a-z-]*)[ `]", text)) {
                // Spark's own options are named beside the job's.
                if (!isAmong(anyOption, option) && option != u"--master") {
                    unknown << QStringLiteral("%1: %2").arg(page, option);
                }
            }
        }
        QCOMPARE(unknown.join(u'\n'), "");
    }

    void itListsEveryCommandAndEveryPage() {
        const QString commands = textOfPage("docs/command-line.md");
        for (const QString& command : m_optionsByCommand.keys()) {
            QVERIFY2(commands.contains(QStringLiteral("`%1`").arg(command)), qPrintable(command));
        }
        const QString contents = textOfPage("README.md").section("## Manual", 1);
        for (const QString& page : manualPages().mid(1)) {
            QVERIFY2(contents.contains(QStringLiteral("(%1)").arg(page)), qPrintable(page));
        }
    }

    void everyPathOfTheRepositoryThatItNamesExists() {
        const QString pattern = "`((?:app|core|docs|resources|samples|tests|views)/[\\w/.-]*)[ `]";
        for (const QString& page : manualPages() + QStringList{"CONTRIBUTING.md"}) {
            for (const QString& path : capturesOf(pattern, textOfPage(page))) {
                QVERIFY2(QFileInfo::exists(sourcePath(path)), qPrintable(QStringLiteral("%1: %2").arg(page, path)));
            }
        }
    }

    void itsExamplesOnTheSamplesRun_data() {
        QTest::addColumn<QStringList>("commands");
        for (const QString& page : manualPages()) {
            int number = 0;
            for (const QString& block : capturesOf(R"((?ms)^```\w*\n(.*?)^```)", textOfPage(page))) {
                ++number;
                if (block.contains("samples/") && !block.contains("spark-submit")) {
                    QTest::addRow("%s, block %d", qPrintable(page), number) << commandsIn(block);
                }
            }
        }
    }

    void itsExamplesOnTheSamplesRun() {
        QFETCH(QStringList, commands);
        const Scratch folder;
        QVERIFY(QFile::link(sourcePath("samples"), folder.path("samples")));
        for (const QString& command : commands) {
            const ProgramRun run = runCli(folder, QProcess::splitCommand(command));
            // The samples have faults to find.
            const int expected = command.contains("--fail-on-findings") ? 2 : 0;
            QVERIFY2(run.status == expected, qPrintable(QStringLiteral("%1\n%2").arg(command, run.errors)));
        }
    }
};

LW_REGISTER_TEST(ManualTest)

} // namespace lw::test

#include "manual_test.moc"
