#include "tests/support/registry.h"
#include "views/jobs/job_slot.h"

#include <QTest>
#include <QThread>

namespace lw::test {

class JobSlotTest : public QObject {
    Q_OBJECT

    using Lane = views::Jobs::Lane;

    static int untilCancelled(const Progress& progress) {
        for (;;) {
            progress.checkpoint();
            QThread::yieldCurrentThread();
        }
    }

private slots:
    void onlyTheLatestRequestAnswers() {
        views::Jobs jobs;
        views::JobSlot slot(jobs, Lane::Long);
        QList<int> answers;
        const auto keep = [&](int answer) { answers << answer; };
        slot.start({}, [](const Progress&) { return 1; }, keep);
        jobs.waitFor(Lane::Long);
        slot.start({}, untilCancelled, keep);
        slot.start({}, [](const Progress&) { return 3; }, keep);
        QTRY_VERIFY(jobs.running().empty());
        QCOMPARE(answers, QList<int>{3});
    }

    void aSlotThatIsGoneIsNotCalled() {
        views::Jobs jobs;
        bool called = false;
        views::JobSlot(jobs, Lane::Quick)
            .start({}, untilCancelled, [&](int) { called = true; }, [&](const Outcome&) { called = true; });
        QTRY_VERIFY(jobs.running().empty());
        QVERIFY(!called);
    }

    void theOwnerLearnsOfCancelAndTheWindowOfAFailure() {
        views::Jobs jobs;
        views::JobSlot slot(jobs, Lane::Long);
        bool cancelled = false;
        slot.start(
            "Waiting", untilCancelled, [](int) {}, [&](const Outcome& outcome) { cancelled = outcome.cancelled; });
        jobs.running().back().progress.cancel();
        QTRY_VERIFY(cancelled);

        QString message;
        connect(&jobs, &views::Jobs::failed, this, [&](const Error& error) { message = error.message(); });
        slot.start({}, [](const Progress&) -> int { throw Error({"file", 3}, "bad"); }, [](int) {});
        QTRY_COMPARE(message, "file:3: bad");
    }
};

LW_REGISTER_TEST(JobSlotTest)

} // namespace lw::test

#include "job_slot_test.moc"
