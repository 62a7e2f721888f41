#include "tests/support/registry.h"
#include "tests/views/support/driver.h"

#include <QFileInfo>
#include <QTest>

namespace lw::test {

/// Undoing an import brings back the earlier files together with the settings that they were read with.
class ImportUndoTest : public QObject {
    Q_OBJECT

private slots:
    void filesAndSettingsComeBackTogether_data() {
        QTest::addColumn<int>("tab");
        QTest::addColumn<QVariantMap>("before");
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QVariantMap>("afterwards");
        QTest::newRow("rf2") << 3 << QVariantMap{{"changes-only", true}} << QStringList{"rf2/classified"}
                             << QVariantMap{{"previous-as-of", "20240731"}};
        QTest::newRow("rules") << 4 << QVariantMap{{"date-order", "dmy"}} << QStringList{"modules-v1-nodes.csv"}
                               << QVariantMap{{"header", "none"}};
        QTest::newRow("trace") << 5 << QVariantMap{{"undirected", true}}
                               << QStringList{"modules-v2-edges.csv", "modules-v1-edges.csv"}
                               << QVariantMap{{"header", "none"}};
    }

    void filesAndSettingsComeBackTogether() {
        QFETCH(int, tab);
        QFETCH(QVariantMap, before);
        QFETCH(QStringList, files);
        QFETCH(QVariantMap, afterwards);
        const Home home;
        Driver user;
        user.press(QStringLiteral("Ctrl+%1").arg(tab));
        user.tab().openSample();
        user.settle();
        views::Analysis& analysis = user.tab().analysis();
        analysis.changeSettings(before);
        user.settle();
        const auto setup = [&] { return std::pair(analysis.inputs(), analysis.settings()); };
        const auto earlier = setup();

        user.tab().importFiles(files.replaceInStrings(QRegularExpression("^"), sourcePath("samples/")));
        user.settle();
        user.click("confirm");
        // What is corrected after the import belongs to the new files too.
        analysis.changeSettings(afterwards);
        user.settle();
        const auto later = setup();
        QVERIFY(later.first != earlier.first);
        QVERIFY(later.second != earlier.second);
        for (int round = 0; round < 2; ++round) {
            user.press("Ctrl+Z");
            QCOMPARE(setup(), earlier);
            QCOMPARE(user.state().settings.value(analysis.name()), earlier.second);
            user.workspace().redo();
            user.settle();
            QCOMPARE(setup(), later);
        }
    }

    void aRemovedFileComesBackWithItsSettingsToo() {
        const Home home;
        Driver user;
        user.press("Ctrl+5");
        user.tab().openSample();
        user.settle();
        views::Analysis& analysis = user.tab().analysis();
        const auto earlier = std::pair(analysis.inputs(), analysis.settings());
        user.click("Remove " + QFileInfo(earlier.first.first().path).fileName());
        analysis.changeSettings({{"encoding", "windows-1252"}});
        user.settle();
        QVERIFY(analysis.settings() != earlier.second);
        user.press("Ctrl+Z");
        QCOMPARE(std::pair(analysis.inputs(), analysis.settings()), earlier);
    }
};

LW_REGISTER_TEST(ImportUndoTest)

} // namespace lw::test

#include "import_undo_test.moc"
