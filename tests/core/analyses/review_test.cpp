#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

QStringList standing(const ScratchProject& work) {
    QStringList lines{work.clusters()};
    const requirements::Export decisions =
        analyses::exportOfDecisions(work.state(), analyses::Review::of(work.state()));
    for (qsizetype at = 0; at < decisions.linkCount; ++at) {
        const requirements::LinkRecord link = decisions.link(at);
        lines << QStringList{link.from, link.type.name(), link.to, QString::number(int(link.verdict)),
                             QString::number(int(link.needsAnotherLook))}
                     .join(u' ');
    }
    lines.sort();
    return lines;
}

void actAtRandom(ScratchProject& work, QRandomGenerator& random) {
    const QString first(QChar('A' + random.bounded(4)));
    const QString second(QChar('A' + (first[0].unicode() - 'A' + 1 + random.bounded(3)) % 4));
    switch (random.bounded(6)) {
    case 0:
        return work.perform(analyses::setDeleted({{"set", first}}, random.bounded(2) == 0));
    case 1:
        return work.perform(analyses::changeItem(itemOf(first, "text " + second)));
    default:
        return work.decide(first, second, Verdict(random.bounded(3)), random.bounded(3) == 0 ? "requires" : "similar");
    }
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void onlySimilarAndDuplicatesMerge() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted, "duplicates");
        work.decide("B", "C", Verdict::Accepted, "refines");
        work.decide("C", "D", Verdict::Rejected);
        QCOMPARE(work.clusters(), "AB C D");
        work.perform(analyses::acceptAs({.link = {.ends = between("C", "B")}}));
        QCOMPARE(work.clusters(), "ABC D");
    }

    void aChangedTextKeepsTheDecisionAndMarksIt() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.perform(analyses::changeItem(itemOf("A", " red  apple\npie")));
        QVERIFY(!work.on("A", "B")->isSuspect);
        work.perform(analyses::changeItem(itemOf("A", "not red apple pie")));
        QVERIFY(work.on("A", "B")->isSuspect);
        QCOMPARE(work.clusters(), "AB C D");
        work.perform(analyses::noteLinks({between("A", "B")}, "later"));
        QVERIFY(work.on("A", "B")->isSuspect);
        work.decide("A", "B", Verdict::Accepted);
        QVERIFY(!work.on("A", "B")->isSuspect);
    }

    void aDeletedItemComesBackAnotherDayWithItsDecisions() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.decide("B", "C", Verdict::Accepted);
        work.perform(analyses::setDeleted({{"set", "B"}}, true));
        QCOMPARE(work.clusters(), "A C D");
        QCOMPARE(analyses::exportOfDecisions(work.state(), analyses::Review::of(work.state())).linkCount, 0);
        work.reopen();
        work.perform(analyses::setDeleted({{"set", "B"}}, false));
        QCOMPARE(work.clusters(), "ABC D");
    }

    void anyEditsEqualAFreshReadingAndUndoInReverse() {
        QRandomGenerator random(7);
        ScratchProject work;
        QList<QStringList> steps;
        for (int step = 0; step < 60; ++step) {
            const store::ProjectState before = work.state();
            const QStringList stood = standing(work);
            actAtRandom(work, random);
            if (work.state().history != before.history || work.state().items != before.items) {
                steps << stood;
            }
            const auto fresh = analyses::Review::of(work.state().items->live(), *work.state().history);
            QCOMPARE(work.review()->counts().suspect, fresh->counts().suspect);
            QCOMPARE(work.review()->clusters().count(), fresh->clusters().count());
        }
        const QStringList last = standing(work);
        for (qsizetype step = steps.size() - 1; step >= 0; --step) {
            work.undo();
            QCOMPARE(standing(work), steps[step]);
        }
        for (qsizetype step = 0; step < steps.size(); ++step) {
            work.redo();
        }
        work.reopen();
        QCOMPARE(standing(work), last);
    }
};

LW_REGISTER_TEST(ReviewTest)

} // namespace lw::test

#include "review_test.moc"
