#include "core/analyses/requirements/review/item_edits.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/handover/pack_input.h"
#include "tests/core/analyses/pump_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class BaselineHandoverTest : public QObject {
    Q_OBJECT

    static QString packOf(const PumpProject& work) {
        QString path = work.folder.path("pack.zip");
        handover::writePack(handover::planPack(work.state(), false, Progress()), path, Progress());
        return path;
    }
    static analyses::MergePreview previewWith(const PumpProject& mine, const QString& theirs) {
        return handover::previewMerge(mine.state(), handover::OtherCopy(theirs, Progress()), Progress());
    }
    /// This throws Error if there is a disagreement.
    static void mergeWith(PumpProject& mine, const QString& theirs) {
        mine.perform(handover::mergeCopy(std::make_shared<const handover::OtherCopy>(theirs, Progress()), {}));
    }

private slots:
    void anOlderExportIsNoDisagreement_data() {
        QTest::addColumn<bool>("isMineNewer");
        QTest::addColumn<bool>("isPacked");
        QTest::newRow("mine is newer") << true << false;
        QTest::newRow("theirs is newer") << false << false;
        QTest::newRow("mine is newer than their pack") << true << true;
        QTest::newRow("their pack is newer") << false << true;
    }

    void anOlderExportIsNoDisagreement() {
        QFETCH(bool, isMineNewer);
        QFETCH(bool, isPacked);
        PumpProject newer;
        PumpProject older;
        older.becomeCopyOf(newer.path());
        newer.take("later.reqif", laterPumpModules());
        older.settle("D4", "N4", Verdict::Accepted);
        older.settle("D5", "N1", Verdict::Rejected);
        const QStringList changes = newer.changesSince("1");
        PumpProject& mine = isMineNewer ? newer : older;
        const PumpProject& other = isMineNewer ? older : newer;
        const QString theirs = isPacked ? packOf(other) : other.path();
        const store::ProjectState before = mine.state();

        mergeWith(mine, theirs);
        QCOMPARE(mine.outline(), "N1 N2 N5 N3 N4 D1 D2! D3 D4 D5");
        QCOMPARE(mine.doubts(), doubtsAfterLaterExport() + " N4 was reworded after this was decided.");
        QCOMPARE(mine.changesSince("1"), changes);
        QCOMPARE(analyses::baselineOf(*mine.state().items, *mine.review()->on(mine.ends("D4", "N4")))->file,
                 "pump.reqif");
        QVERIFY(previewWith(mine, theirs).changesNothing);
        mine.undo();
        QCOMPARE(mine.state().items->rows(), before.items->rows());
        QCOMPARE(mine.state().items->baselines().all(), before.items->baselines().all());
    }

    void theSameExportOnBothSidesIsOneBaseline() {
        PumpProject mine;
        PumpProject theirs;
        mine.take("later.reqif", laterPumpModules());
        theirs.take("copy of later.reqif", laterPumpModules(), {.baselineName = "Review"});
        mergeWith(mine, theirs.path());
        QCOMPARE(mapped(mine.state().items->baselines().all(), &store::Baseline::title),
                 QStringList({"pump.reqif", "Review"}));
        QCOMPARE(mine.doubts(), doubtsAfterLaterExport());
    }

    void aValueThatCameBackIsTheNewerOne() {
        PumpProject mine;
        PumpProject theirs;
        mine.take("later.reqif", laterPumpModules());
        theirs.becomeCopyOf(mine.path());
        theirs.take("latest.reqif", pumpModules());
        mergeWith(mine, theirs.path());
        QCOMPARE(mine.item("N1").field("Safety"), "QM");
        QCOMPARE(mine.doubts(), "");
    }

    void anEditOfAnOlderExportAndExportsThatPartedAreAskedAbout() {
        PumpProject mine;
        PumpProject theirs;
        mine.take("later.reqif", laterPumpModules());
        theirs.take("other.reqif", pumpModules().replace("minute.|Safety=QM", "minute.|Safety=ASIL-A"));
        requirements::Item edited = theirs.item("N4");
        edited.text = "A red lamp shall show that power is on.";
        theirs.perform(analyses::changeItem(edited));
        QCOMPARE(mapped(previewWith(mine, theirs.path()).disagreements, &analyses::Disagreement::subject),
                 QStringList({"N4 of pump", "N1 of pump"}));
    }

    void aPackHasTheBaselinesButNotWhatTheyReplaced() {
        PumpProject work;
        const QString address = "|Wiki=https://ada:SECRET1@wiki.example.org/";
        work.take("first.reqif",
                  pumpModules().replace("cast iron", "SECRET2").replace("each minute.", "each minute." + address));
        work.settle("D1", "N1", Verdict::Accepted);
        work.take("later.reqif", laterPumpModules().replace("each minute.", "each minute." + address),
                  {.baselineName = "https://example.org/?token=SECRET3"});
        const QString unpacked = handover::PackArchive(packOf(work)).unpack(work.folder.path("unpacked"), Progress());
        QVERIFY(!contentOf(unpacked).contains("SECRET"));
        QVERIFY(!contentOf(unpacked).contains(work.folder.path({}).toUtf8()));
        PumpProject colleague;
        colleague.becomeCopyOf(unpacked);
        QCOMPARE(colleague.doubts(), doubtsAfterLaterExport().replace("from \"QM\" ", ""));
        QVERIFY(colleague.changesSince("first.reqif")
                    .contains("D5|changed|text|(left out of the pack)|The housing shall be of cast iron."));
        colleague.settle("D1", "N1", Verdict::Accepted);
        mergeWith(work, colleague.path());
        QCOMPARE(work.review()->counts().suspect, 2);
    }
};

LW_REGISTER_TEST(BaselineHandoverTest)

} // namespace lw::test

#include "baseline_handover_test.moc"
