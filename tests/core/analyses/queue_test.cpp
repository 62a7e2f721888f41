#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/queue_listing.h"
#include "core/analyses/requirements/review/copy_decisions.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

requirements::Item chore(const QString& id, const QString& status = "closed") {
    return {.key = {"set", id},
            .name = "Regression testing",
            .text = "Run the whole regression suite on every supported device before the release",
            .fields = {{"status", status}}};
}

/// Adds items whose ids are numbers, and whose texts are drawn from a few words.
void addBabble(ScratchProject& work, int count) {
    const QStringList words = QStringLiteral("pump valve motor sensor alarm filter display cable switch relay leaks "
                                             "stalls hums rusts blinks melts sticks drifts clogs sparks")
                                  .split(u' ');
    QRandomGenerator random(3);
    requirements::Contents contents;
    for (int number = 0; number < count; ++number) {
        requirements::Item& item = contents.items.emplace_back(itemOf(QString::number(number), {}));
        for (int word = 0; word < 8; ++word) {
            (word < 2 ? item.name : item.text) += words[random.bounded(int(words.size()))] + u' ';
        }
    }
    work.import(contents);
}

std::shared_ptr<const analyses::PairQueue> queueIn(const ScratchProject& work, QVariantMap settings = {}) {
    settings.insert(keys::threshold, 0.0);
    const auto& type = analyses::requirementsAnalysis();
    return type.run(type.resolve(work.state(), {{.settings = settings}}), nullptr, Progress());
}

QStringList openIn(const analyses::PairQueue& queue) {
    return mapped(queue.pairs(isToReview, Progress()), [&](const requirements::Pair& pair) {
        return queue.run->items()->label(pair.from) + u' ' + queue.run->items()->label(pair.to);
    });
}

analyses::CopyChoice choiceIn(const analyses::PairQueue& queue) {
    const auto members = queue.run->copies().members(0);
    return analyses::usualChoice(*queue.review, {members.begin(), members.end()});
}

void decideFirst(ScratchProject& work, const analyses::PairQueue& queue, Verdict verdict) {
    const QStringList ids = openIn(queue).first().split(u' ');
    work.decide(ids[0], ids[1], verdict);
}

} // namespace

class QueueTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupOfCopiesIsOneRowAndOneMatchOfAnyOtherItem() {
        ScratchProject work;
        work.import({.items = {chore("X1"), chore("X2"), chore("X3"), chore("X4"),
                               itemOf("Y", "The regression suite is red")}});
        QCOMPARE(openIn(*queueIn(work)).filter(QRegularExpression("X. X.")), QStringList{"X2 X1"});
        QCOMPARE(openIn(*queueIn(work)).filter("Y X"), QStringList{"Y X1"});
        work.decide("Y", "X1", Verdict::Rejected);
        QCOMPARE(openIn(*queueIn(work)).filter("Y X"), QStringList());
        QCOMPARE(openIn(*queueIn(work, {{"method", "tf_idf"}})).filter(QRegularExpression("X. X.")).size(), 6);
    }

    void acceptingAGroupSparesAMemberThatWasRejectedAndCountsAsOneReview() {
        ScratchProject work;
        work.import({.items = {chore("X1"), chore("X2"), chore("X3"), chore("X4")}});
        work.decide("X4", "X2", Verdict::Rejected);
        const auto queue = queueIn(work);
        work.perform(analyses::acceptCopies(queue->review, choiceIn(*queue)));
        QCOMPARE(work.clusters(), "A B C D X1X2X3 X4");
        QCOMPARE(work.on("X3", "X1")->detail.links.first().sentence(), "X3 duplicates X1");
        QCOMPARE(queueIn(work)->run->proposer().progress().outcomes.size(), 2U);
        QCOMPARE(openIn(*queueIn(work)).filter(QRegularExpression("X. X.")), QStringList());
    }

    void aGroupKeepsWhatItsClusterKeepsAndRemembersWhatWasExcluded() {
        ScratchProject work;
        work.import({.items = {chore("X1"), chore("X2", "open"), chore("X3", "open"), chore("X4", "open")}});
        auto queue = queueIn(work);
        analyses::CopyChoice choice = choiceIn(*queue);
        QCOMPARE(queue->run->items()->label(choice.kept), "X2");
        choice.kept = choice.members[2];
        choice.excluded << choice.members[3];
        work.perform(analyses::acceptCopies(queue->review, choice));
        QCOMPARE(work.clusters(), "A B C D X1X2X3 X4");

        work.import({.items = {chore("X5", "open")}});
        queue = queueIn(work, {{"leave-out", "id=X3"}});
        choice = choiceIn(*queue);
        QCOMPARE(queue->run->items()->label(choice.kept), "X3");
        QCOMPARE(choice.newDuplicates(*queue->review), std::vector{choice.members.back()});
        QVERIFY(rejectionOfCopies(*queue->review, choice, {}).separates);
    }

    void aNarrowerScopeLearnsFromAllVerdictsAndGivesTheSameScores() {
        ScratchProject work;
        addBabble(work, 25);
        for (int step = 0; step < 10; ++step) {
            decideFirst(work, *queueIn(work), step % 2 == 0 ? Verdict::Accepted : Verdict::Rejected);
        }
        work.import({.items = {itemOf("new", "pump valve leaks")}});
        const auto whole = queueIn(work);
        for (const QVariantMap& settings : {QVariantMap{{"new", true}}, {{"item", "new"}}, {{"leave-out", "pump"}}}) {
            const analyses::SharedRun narrow = queueIn(work, settings)->run;
            QCOMPARE(narrow->proposer().progress().outcomes.size(), 10U);
            QVERIFY(!narrow->pairs().empty() && narrow->pairs().size() < whole->run->pairs().size());
            for (const requirements::Pair& pair : narrow->pairs()) {
                QCOMPARE(pair.score, whole->run->score(pair.from, pair.to));
            }
        }
    }

    void recurringWorkIsNotProposedAgainNorAreItsLaterCopies() {
        ScratchProject work;
        work.import({.items = {chore("X1"), chore("X2"), chore("X3")}});
        work.perform(analyses::decideLinks({rejectionOfCopies(*work.review(), {}, {.link = {between("X2", "X1")}})},
                                           Verdict::Rejected));
        work.import({.items = {chore("X4", "open"), chore("X5", "open")}});
        for (const QVariantMap& settings : {QVariantMap(), QVariantMap{{"leave-out", "status=closed"}}}) {
            const auto queue = queueIn(work, settings);
            QCOMPARE(openIn(*queue).filter("X"), QStringList());
            QVERIFY(queue->answer().limits.contains("5 items are recurring work, and are not proposed."));
        }
        QVERIFY(!openIn(*queueIn(work, {{"item", "X4"}})).filter("X4 X").isEmpty());
        work.decide("X2", "X1", Verdict::Undecided);
        QCOMPARE(openIn(*queueIn(work)).filter(QRegularExpression("X. X.")).size(), 1);
    }

    void itemsThatPassTheFilterAreLeftOutAndCounted() {
        ScratchProject work;
        work.import({.items = {chore("X1"), chore("X2", "open"), chore("X3", "open")}});
        const auto queue = queueIn(work, {{"leave-out", "status=Closed"}});
        QCOMPARE(openIn(*queue).filter("X1"), QStringList());
        QVERIFY(openIn(*queue).contains("X3 X2"));
        QVERIFY(queue->answer().limits.contains("1 item is left out of the search by \"status=Closed\"."));
        QVERIFY_THROWS_EXCEPTION(Error, queueIn(work, {{"leave-out", "statos=closed"}}));
        QVERIFY_THROWS_EXCEPTION(Error, queueIn(work, {{"leave-out", "source=set"}}));
    }

    void learningStepByStepUndoingAndReopeningGiveTheOrderOfAWholeRun() {
        ScratchProject work;
        addBabble(work, 80);
        auto queue = queueIn(work);
        std::vector<std::vector<requirements::Pair>> earlier;
        for (int step = 0; step < 12; ++step) {
            earlier.push_back(queue->run->pairs());
            decideFirst(work, *queue, step % 3 == 0 ? Verdict::Accepted : Verdict::Rejected);
            const auto run = std::make_shared<const analyses::SimilarityRun>(work.review(), *queue->run, Progress());
            queue = std::make_shared<const analyses::PairQueue>(run, work.review(), 0, work.state());
            QVERIFY(run->pairs() == queueIn(work)->run->pairs());
        }
        QVERIFY(openIn(*queue).first(20) != openIn(*queueIn(work, {{"learn", false}})).first(20));
        QCOMPARE(queueIn(work)->run->suggestedThreshold(), queue->run->suggestedThreshold());
        QCOMPARE(queue->answer().limits.first(), "4 of your last 12 were accepted.");
        work.undo();
        work.undo();
        work.redo();
        QVERIFY(queueIn(work)->run->pairs() == earlier.back());
        work.reopen();
        QVERIFY(queueIn(work)->run->pairs() == earlier.back());
    }

    void anItemWhoseNeighboursAreAllRejectedGetsFurtherOnes() {
        ScratchProject work;
        addBabble(work, 80);
        QStringList seen;
        for (int round = 0; round < 6; ++round) {
            const QStringList open = openIn(*queueIn(work, {{"item", "7"}}));
            QCOMPARE(open.size(), 10);
            for (const QString& pair : open) {
                QVERIFY(!seen.contains(pair));
                work.decide("7", pair.section(u' ', 1), Verdict::Rejected);
            }
            seen << open;
        }
    }

    void rowsUpToTheCursorStayWhereTheyAre() {
        ScratchProject work;
        addBabble(work, 40);
        const auto listAll = [](const analyses::PairQueue& queue) {
            return analyses::listQueue(queue, [](Standing) { return true; }, Progress());
        };
        const auto before = queueIn(work);
        for (int step = 0; step < 5; ++step) {
            decideFirst(work, *queueIn(work), Verdict::Rejected);
        }
        const auto after = queueIn(work);
        const analyses::PairRows shown(std::make_shared<const analyses::PairRows::Listing>(listAll(*before)),
                                       after->review);
        const auto keysOf = [](const auto& pairs) {
            return mapped(pairs, [](const requirements::Pair& pair) { return quint64(pairKey(pair.from, pair.to)); });
        };
        QList<quint64> expected = keysOf(shown.listing().pairs).first(9);
        for (const quint64 key : keysOf(listAll(*after).pairs)) {
            if (!expected.contains(key)) {
                expected << key;
            }
        }
        QCOMPARE(keysOf(analyses::withRowsKept(shown, 8, listAll(*after), *after->run).pairs), expected);
    }

    void whatRemainsIsEstimatedOnlyForTraceLinks() {
        ScratchProject work;
        addBabble(work, 60);
        work.import({.items = {itemOf("H1", "pump valve leaks", "top"), itemOf("H2", "motor relay sparks", "top")}},
                    "top");
        for (int number = 0; number < 12; ++number) {
            const analyses::Link link{{{"set", QString::number(number)}, {"top", "H1"}},
                                      requirements::LinkType::refines()};
            work.perform(analyses::decideLinks({{.link = link}}, number < 3 ? Verdict::Accepted : Verdict::Rejected));
        }
        const QVariantMap sets{{"from", "source=top"}, {"to", "source=set"}};
        QCOMPARE(queueIn(work, sets)->run->proposer().progress().sentences().filter("An estimated").size(), 1);
        QCOMPARE(queueIn(work)->run->proposer().progress().sentences(),
                 QStringList{"3 of your last 12 were accepted."});
    }
};

LW_REGISTER_TEST(QueueTest)

} // namespace lw::test

#include "queue_test.moc"
