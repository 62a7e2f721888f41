#include "core/analyses/trace/trace_run.h"
#include "core/spark/cross_job.h"
#include "core/spark/item_records.h"
#include "tests/core/spark/plain_job.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/requirements/requirements_analysis.h"
#include "views/trace/trace_analysis.h"

#include <QTest>

namespace lw::test {

class CandidatesTest : public QObject {
    Q_OBJECT

    static QString outputFor(SmallSetWindow& w, const QVariantMap& settings) {
        spark::writeItemRecords(w.home.path("records"), w.user.workspace().review()->items()->all(), Progress());
        return writeParts(w.home.path("out"),
                          plainJob(spark::similarJob(), contentOf(w.home.path("records")), 2, settings));
    }

    static std::size_t pairCount(Driver& user) {
        return static_cast<views::RequirementsAnalysis&>(user.tab().analysis()).run()->pairs().size();
    }

private slots:
    void aChosenFolderGivesTheQueueAndItsSettingsUntilItIsTakenBack() {
        SmallSetWindow w;
        const QString folder = outputFor(w, {{"method", "tf_idf"}, {"threshold", 0.6}});
        w.user.click("addInput");
        w.user.chooseInMenu({"Advanced", "item-candidates"});
        w.user.chooseFile(folder);
        QCOMPARE(w.user.tab().analysis().settings().value("method"), "tf_idf");
        QCOMPARE(pairCount(w.user), 3U);
        QCOMPARE(w.user.text("warnings"), "The Spark job kept only pairs that score at least 0.6.");

        w.user.choose("method", "default");
        QVERIFY(w.user.text("warnings").contains("are not used"));
        QVERIFY(pairCount(w.user) > 3);
        w.user.press("Ctrl+Z");
        QVERIFY(w.user.state().inputs.isEmpty());
        QVERIFY(!w.user.tab().findChild<QLabel*>("warnings")->isVisible());
    }

    void aDroppedFolderGoesToItsTabAndADamagedOneIsReported() {
        SmallSetWindow w;
        const QString folder = outputFor(w, {});
        QVERIFY(QFile::remove(folder + "/part-00001"));
        w.user.press("Ctrl+5");
        w.user.drop({folder});
        QCOMPARE(w.user.tab().description().name, "similarity");
        QVERIFY(w.user.text("warnings").contains("has only 2 of the job's 3 parts"));
    }

    void graphTraceTakesADroppedOutput() {
        Home home;
        Driver user({home.write("before.dot", "digraph { a[v=1] b[v=2] a->b }"),
                     home.write("after.dot", "digraph { p[v=1] q[v=3] p->q }")});
        user.click("confirm");
        const auto& analysis = static_cast<views::TraceAnalysis&>(user.tab().analysis());
        spark::writeCrossProduct(home.path("single"), *analysis.source()->comparison, {}, Progress());
        user.press("Ctrl+1");
        user.drop({writeParts(home.path("out"), {contentOf(home.path("single"))})});
        user.click("confirm");
        QCOMPARE(store::pathOf(analysis.inputs(), analyses::traceRoles::candidates), home.path("out"));
        QCOMPARE(analysis.labelling()->run()->matching.notes.last(),
                 "2 pairs of nodes were taken from the candidates.");
    }
};

LW_REGISTER_TEST(CandidatesTest)

} // namespace lw::test

#include "candidates_test.moc"
