#include "tests/app/cli/program.h"
#include "tests/core/engines/rules/scenario.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {

class RulesConformanceTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QDir m_cases = sharedPath("constraints/cases");
    const QDir m_taxi = sharedPath("constraints/taxi");

    static QStringList sortedLines(const QString& text) {
        QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    QStringList found(const QDir& inputs, const QStringList& arguments) const {
        const ProgramRun run =
            runCli(m_folder, QStringList{"check", "-rules", inputs.filePath("rules.xml"), "-patterns",
                                         inputs.filePath("patterns.xml"), "-incs", "-"} +
                                 arguments);
        return run.status == 0 ? sortedLines(run.output) : QStringList{run.errors};
    }

    /// Returns the findings after a conversion to text, and after another back to XML.
    QList<QStringList> foundAfterConversion(const QDir& inputs, const QStringList& functions,
                                            const QStringList& data) const {
        const QStringList classes = functions.last().endsWith(u".class") ? functions : QStringList();
        found(inputs, functions + QStringList{"--text-out", "all.rules"});
        runCli(m_folder, QStringList{"check", "all.rules", "--xml-out", "back.xml"} + classes);
        const QStringList back{"-rules", "back.xml", "-patterns", "back-patterns.xml"};
        QList<QStringList> all;
        for (const QStringList& rules : {QStringList{"all.rules"} + classes,
                                         back + (classes.isEmpty() ? QStringList{"-bfuncs", "back.fn"} : classes)}) {
            const ProgramRun run = runCli(m_folder, QStringList{"check", "-incs", "-"} + rules + data);
            all << (run.status == 0 ? sortedLines(run.output) : QStringList{run.errors});
        }
        return all;
    }

    QStringList javaArguments(const QString& name) const {
        QStringList arguments{"-bfuncs", m_folder.path(name + "/Bfunction.class")};
        if (const QString matchers = m_folder.path(name + "/Mfunction.class"); QFile::exists(matchers)) {
            arguments << "-mfuncs" << matchers;
        }
        return arguments;
    }

    static bool runs(const QString& program, const QStringList& arguments, const QString& output = {}) {
        QProcess process;
        process.setStandardOutputFile(output);
        process.start(program, arguments);
        return process.waitForFinished(-1) && process.exitCode() == 0;
    }

private slots:
    void initTestCase() {
        QVERIFY2(LINKWRIGHT_HAS_JAVA, "The conformance tests need a build with a JDK.");
        // Java's own memory looks like leaks. Only the programs that this test starts see the setting.
        qputenv("ASAN_OPTIONS", "detect_leaks=0");

        QStringList arguments{sourcePath("tests/support/java/CompileAll.java"), m_folder.path("."), m_taxi.path()};
        for (const QString& name : m_cases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            arguments << m_cases.filePath(name);
        }
        QCOMPARE(arguments.size(), 3 + 36);
        QVERIFY(runs("java", QStringList{"-XX:TieredStopAtLevel=1"} + arguments));
    }

    void everyApproachGivesACasesSet_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : m_cases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    /// With Java, the approaches take turns from case to case, unless LINKWRIGHT_EXHAUSTIVE is set.
    void everyApproachGivesACasesSet() {
        QFETCH(QString, name);
        const QDir inputs = m_cases.filePath(name);
        const QString kind = QJsonDocument::fromJson(contentOf(inputs.filePath("case.json")))["datatype"].toString();
        const QStringList expected = sortedLines(contentOf(inputs.filePath("expected.txt")));
        const QString inTurn = approachNames().at(name.first(2).toInt() % approachNames().size());
        const QStringList data{"-data", inputs.filePath("data.txt")};
        QCOMPARE(foundAfterConversion(inputs, {"-bfuncs", inputs.filePath("functions.fn")}, data),
                 QList({expected, expected}));
        if (inTurn == approachNames().first()) {
            QCOMPARE(foundAfterConversion(inputs, javaArguments(name), data), QList({expected, expected}));
        }
        for (const QString& approach : approachNames()) {
            const QStringList common{"-approach", approach, "-datatype", kind, "-data", inputs.filePath("data.txt")};
            QCOMPARE(found(inputs, common + QStringList{"-bfuncs", inputs.filePath("functions.fn")}), expected);
            if (approach == inTurn || qEnvironmentVariableIsSet("LINKWRIGHT_EXHAUSTIVE")) {
                QCOMPARE(found(inputs, common + javaArguments(name) + QStringList{"-mg"}), expected);
            }
        }
    }

    void aTaxiWorkloadGivesItsSet_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"small", "city", "shenzhen-1100", "shenzhen-1500"}) {
            QTest::newRow(name) << name;
        }
    }

    void aTaxiWorkloadGivesItsSet() {
        QFETCH(QString, name);
        const QString data = m_folder.path(name + ".txt");
        const bool isReal = name.startsWith(u"shenzhen");
        QVERIFY(isReal ? runs("gzip", {"-dc", m_taxi.filePath("real/" + name + ".txt.gz")}, data)
                       : runs("python3", {m_taxi.filePath("generate.py"), "--preset", name}, data));
        const QStringList expected = sortedLines(contentOf(m_taxi.filePath("expected/" + name + ".txt")));
        for (const QString& approach : name == u"small" ? approachNames() : QStringList{"INFUSE"}) {
            QCOMPARE(found(m_taxi, {"-data", data, "-approach", approach, "-bfuncs", m_taxi.filePath("functions.fn")}),
                     expected);
        }
        if (!isReal) {
            QCOMPARE(foundAfterConversion(m_taxi, {"-bfuncs", m_taxi.filePath("functions.fn")}, {"-data", data}),
                     QList({expected, expected}));
            QCOMPARE(found(m_taxi, QStringList{"-data", data} + javaArguments("taxi")), expected);
        }
    }
};

LW_REGISTER_TEST(RulesConformanceTest)

} // namespace lw::test

#include "rules_test.moc"
