#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

class PinTest : public QObject {
    Q_OBJECT

    static GroupKey keyOf(const QString& members) {
        return groupKeys(*test::inputsOf("", "1:" + members).current, test::someConcept).at(1);
    }
    static Pin onGroups(const QString& previous, const QString& current, bool together) {
        return {.source = test::someConcept,
                .currentGroup = keyOf(current),
                .previousGroup = keyOf(previous),
                .together = together};
    }
    static Pin onRows(std::size_t previous, const QString& current, bool together) {
        return {.source = test::someConcept,
                .currentGroup = keyOf(current),
                .previousId = test::publishedId(previous),
                .together = together};
    }
    static Diff run(const QString& previous, const QString& current, const std::vector<Pin>& pins) {
        return reconcile(test::inputsOf(previous, current), {}, {{test::someConcept, pins}}, Progress(1));
    }
    static bool hasLapsed(const Diff& diff) {
        return std::ranges::count(diff.findings, Check::LapsedPin, &Finding::check) == 1;
    }

private slots:
    void pairsGroupsWhateverNumbersTheClassifierGives() {
        for (const char* current : {"1:a d ;2:e", "9:a d ;3:e"}) {
            const Diff diff = run("1:a b ;2:a c", current, {onGroups("a c", "a d", true)});
            QCOMPARE(test::outcomeOf(diff), "1:e=+ ;2:a=3 d=+");
            QVERIFY(!hasLapsed(diff));
        }
    }

    void partsGroups() {
        QCOMPARE(test::outcomeOf(run("1:a b", "1:a c", {onGroups("a b", "a c", false)})), "2:a=1 c=+");
    }

    void pairsARowWithAnotherIdOfItsTriple() {
        const Diff diff = run("1:a b ;2:a-", "1:a b", {onRows(3, "a b", true)});
        QCOMPARE(test::outcomeOf(diff), "1:a=3 b=2");
        QCOMPARE(test::changesOf(diff), "inactivated:a reactivated:a");
        QCOMPARE(diff.totals.of(Step::Pinned), 1);
    }

    void partsRows() { QCOMPARE(test::outcomeOf(run("1:a b", "1:a b", {onRows(1, "a b", false)})), "1:a=+ b=2"); }

    void neverGivesAnIdAnotherTriple() {
        const Diff diff = run("1:a b", "1:c b", {onRows(1, "b c", true)});
        QCOMPARE(test::outcomeOf(diff), "1:b=2 c=+");
        QVERIFY(hasLapsed(diff));
    }

    void lapsesWhenItsGroupHasChanged() {
        QVERIFY(hasLapsed(run("1:a b", "1:a c d", {onGroups("a b", "a c", false)})));
    }

    void letsTheEarlierOfTwoContradictingPinsCount() {
        const Diff diff = run("1:a ;2:b", "1:c", {onGroups("b", "c", true), onGroups("a", "c", true)});
        QCOMPARE(test::outcomeOf(diff), "2:c=+");
        QVERIFY(hasLapsed(diff));
    }

    void matchingOneConceptAgainEqualsAWholeRun() {
        std::vector<Row> previous;
        std::vector<Row> current;
        for (const Sctid source : {Sctid{1000000}, test::someConcept, Sctid{1002007}}) {
            std::ranges::copy(
                test::publishedRows("1:a b", source, source == test::someConcept ? 1 : 10 + previous.size()),
                std::back_inserter(previous));
            std::ranges::copy(test::classifiedRows("1:a b i", source), std::back_inserter(current));
        }
        const Inputs inputs = test::inputsOf(previous, current);
        const Pins pins{{test::someConcept, {onRows(1, "a b i", false)}}};
        for (const auto& [before, after] : {std::pair(Pins(), pins), std::pair(pins, Pins())}) {
            const Diff whole = reconcile(inputs, {}, after, Progress(1));
            const Diff again =
                reconcileAgain(inputs, reconcile(inputs, {}, before, Progress(1)), before, after, Progress(1));
            QVERIFY(again.links == whole.links && again.concepts == whole.concepts && again.findings == whole.findings);
            QCOMPARE(again.totals.realChanges(), after.empty() ? 3 : 5);
        }
    }
};

LW_REGISTER_TEST(PinTest)

} // namespace lw::rf2

#include "pin_test.moc"
