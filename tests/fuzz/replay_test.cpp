#include "core/base/error.h"
#include "tests/fuzz/targets.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetHasAnInputThatIsRead() {
        QStringList names;
        for (const FuzzTarget& target : fuzzTargets()) {
            QVERIFY2(!std::ranges::all_of(seedsOf(target), &FuzzSeed::isBad), qPrintable(target.name));
            names << target.name;
        }
        for (const QString& folder :
             QDir(sourcePath("tests/fuzz/inputs")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QVERIFY2(names.contains(folder), qPrintable(folder));
        }
    }

    void badInputsAreRefusedWithTheirPlaceAndOthersAreRead_data() {
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<bool>("isBad");
        for (int at = 0; const FuzzTarget& target : fuzzTargets()) {
            for (const FuzzSeed& seed : seedsOf(target)) {
                QTest::newRow(qPrintable(target.name + u'/' + seed.name)) << at << seed.input << seed.isBad();
            }
            ++at;
        }
    }

    void badInputsAreRefusedWithTheirPlaceAndOthersAreRead() {
        QFETCH(int, target);
        QFETCH(QByteArray, input);
        QFETCH(bool, isBad);
        qint64 found = 0;
        const Outcome outcome = attempt([&] { found = fuzzTargets()[std::size_t(target)].read(input, Scratch()); });
        const QString message = outcome.error ? outcome.error->message() : QString();
        QVERIFY2(isBad ? outcome.error && !outcome.error->location().file.isEmpty() : found > 0, qPrintable(message));
    }
};

LW_REGISTER_TEST(ReplayTest)

} // namespace lw::test

#include "replay_test.moc"
