#include "core/engines/rf2/formats/reports.h"
#include "core/engines/rf2/review.h"
#include "core/engines/rf2/validation.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

class Rf2ValidationTest : public QObject {
    Q_OBJECT

    /// The keys of the checks that fail; an error has "!" after it.
    static QString found(const Inputs& inputs, const Review& review = {}) {
        QStringList keys;
        for (const Finding& finding : allFindings(reconcile(inputs, {}, {}, Progress(1)), review)) {
            keys << nameOf(finding.check).key + (finding.isError ? "!" : "");
        }
        keys.removeDuplicates();
        return keys.join(u' ');
    }

    /// With the concept, is-a and the destinations i and j as the new release's concepts, which `edit` may change.
    static Inputs withConcepts(Inputs inputs, const std::function<void(Terminology&)>& edit) {
        Terminology terminology{.hasNewConcepts = true};
        for (const Sctid id :
             {test::someConcept, test::memberOf(u'i').destination, test::memberOf(u'j').destination, known::isA}) {
            terminology.concepts.push_back(
                {.id = id, .module = known::coreModule, .date = Date{20020131}, .active = true});
        }
        edit(terminology);
        inputs.terminology = std::make_shared<Terminology>(terminology);
        return inputs;
    }

    static Inputs losing(std::size_t lost, std::size_t total) {
        std::vector<Row> previous;
        std::vector<Row> current;
        for (std::size_t number = 1; number <= total; ++number) {
            previous.push_back(test::publishedRows("0:i", Sctid(1000000 + number), number).front());
            if (number > lost) {
                current.push_back(previous.back());
            }
        }
        return test::inputsOf(previous, current);
    }

private slots:
    void blocksOnlyWhatTheRunIntroduces() {
        QCOMPARE(found(test::inputsOf("0:i", "0:i ;1:j")), "grouped-is-a!");
        QCOMPARE(found(test::inputsOf("0:i ;1:j", "0:i ;1:j")), "grouped-is-a");
        QCOMPARE(found(test::inputsOf("0:i ;1:a", "1:a")), "no-parent!");
        QCOMPARE(found(test::inputsOf("", "1:a")), "no-parent!");
        QCOMPARE(found(test::inputsOf("1:a", "1:a b")), "no-parent");
        std::vector<Row> twice = test::classifiedRows("0:i ;1:a a");
        twice.back().modifier = Sctid{900000000000452009};
        QCOMPARE(found(test::inputsOf(test::publishedRows("0:i"), twice)), "triple-twice!");
    }

    void checksAgainstTheNewConcepts() {
        const auto retire = [](Terminology& all) {
            all.concepts[1] = {.id = all.concepts[1].id, .date = test::releaseDate};
        };
        const auto asTheyAre = [](Terminology&) {};
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", "0:i"), retire)), "inactive-concept! no-parent");
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", "0:i a"), asTheyAre)), "unknown-concept! no-parent");
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", ""), asTheyAre)), "no-parent! no-parent");
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", ""), [](Terminology& all) { all.hasNewConcepts = false; })),
                 "no-parent");
        QCOMPARE(
            found(withConcepts(test::inputsOf("0:i", "0:i a"), [](Terminology& all) { all.hasNewConcepts = false; })),
            "");
    }

    void checksThatAModuleDependsOnWhatItsRowsName() {
        const auto extend = [](Terminology& all) {
            all.concepts[2].module = test::otherModule;
            all.dependencies[test::otherModule] = {known::coreModule};
        };
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", "0:i j"), extend)), "module-dependency! no-parent");
        QCOMPARE(found(withConcepts(test::inputsOf("0:i", "0:i j'"), extend)), "no-parent");
    }

    void warnsOfDefectsInPublishedFiles() {
        std::vector<Row> previous = test::publishedRows("0:a@1 i@2 i@3 j");
        previous[1].id = previous[2].id = previous[0].id;
        previous[3].id = Sctid(quint64(previous[3].id) ^ 1);
        QCOMPARE(found(test::inputsOf(previous, test::classifiedRows("0:i j"))),
                 "repeated-id changed-triple check-digit needless-version");
        previous[1].date = previous[0].date;
        QVERIFY(test::errorOf([&] {
                    test::releaseOf(previous);
                }).contains("Id 1001028 has two different rows with the same date"));
    }

    void asksBeforeInactivatingMoreThanATenthAndAHundred() {
        QCOMPARE(found(losing(100, 200)), "");
        QCOMPARE(found(losing(101, 1010)), "");
        QCOMPARE(found(losing(101, 1009)), "mass-inactivation!");
    }

    void anApprovalDoesNotCoverWhatAnOverrideMakesOfTheChange() {
        const Inputs inputs = test::inputsOf("0:i a", "0:i a b");
        const Diff diff = reconcile(inputs, {}, {}, Progress(1));
        Review review;
        review.concepts[test::someConcept] = {Verdict::Accepted, {}, contentDigest(diff, test::someConcept)};
        const auto reported = [&](const Diff& of) {
            const io::TableView report = changeReport(of, review, {});
            return report.cell(0, int(report.columns.indexOf("verdict"))).toString();
        };
        QCOMPARE(reported(diff), "approved");
        const Pin parted{.source = test::someConcept, .previousId = test::publishedId(2), .together = false};
        QCOMPARE(reported(reconcile(inputs, {}, {{test::someConcept, {parted}}}, Progress(1))), "look-again");
    }

    void catchesOutputThatIsReadInTheWrongForm() {
        const std::vector<Row> previous = test::publishedRows("0:i j a b");
        std::vector<Row> changes = test::classifiedRows("0:j- i");
        changes[0].id = test::publishedId(2);
        QCOMPARE(found(test::inputsOf(previous, changes)), "changes-as-complete!");
        QCOMPARE(found(test::inputsOf(previous, changes, OutputForm::ChangesOnly)), "");
        QCOMPARE(found(test::inputsOf(previous, test::classifiedRows("0:i j a"), OutputForm::ChangesOnly)),
                 "complete-as-changes!");
        QCOMPARE(found(test::inputsOf(previous, test::publishedRows("0:i j a"), OutputForm::ChangesOnly)),
                 "complete-as-changes!");
    }

    void catchesAPreviousReleaseThatIsOnlyAPart() {
        const auto adding = [](quint64 count) {
            std::vector<Row> current = test::classifiedRows("0:i");
            for (quint64 number = 1; number <= count; ++number) {
                current.push_back(test::classifiedRows("0:i", Sctid(2000000 + number)).front());
            }
            return found(test::inputsOf(test::publishedRows("0:i"), current));
        };
        QCOMPARE(adding(100), "");
        QCOMPARE(adding(101), "partial-previous!");
    }

    void warnsOfOutputThatIsOlderThanThePreviousRelease() {
        QCOMPARE(found(test::inputsOf("0:i@1 j@3", "0:i@1")), "earlier-current");
        QCOMPARE(found(test::inputsOf("0:i@1 j@3", "0:i@1 a")), "");
    }

    void aRejectionBlocksUntilItIsResolvedOrWaived() {
        const Diff diff = reconcile(test::inputsOf("0:i", "0:j"), {}, {}, Progress(1));
        Review review;
        review.concepts[test::someConcept] = {Verdict::Rejected, "wrong", contentDigest(diff, test::someConcept)};
        QVERIFY(test::errorOf([&] { requireNoOpenErrors(diff, review); }).contains("was rejected"));
        QCOMPARE(found(test::inputsOf("0:i", "0:i"), review), "");
        QVERIFY(!review.needsAnotherLook(diff, test::someConcept));
        QVERIFY(
            review.needsAnotherLook(reconcile(test::inputsOf("0:i", "0:j a"), {}, {}, Progress(1)), test::someConcept));
        review.waivers.insert(keyOf(diff, allFindings(diff, review).front()), "next release");
        QCOMPARE(test::errorOf([&] { requireNoOpenErrors(diff, review); }), "");
        const Diff other = reconcile(test::inputsOf("0:i", "0:j a"), {}, {}, Progress(1));
        QVERIFY(test::errorOf([&] { requireNoOpenErrors(other, review); }).contains("was rejected"));
    }
};

LW_REGISTER_TEST(Rf2ValidationTest)

} // namespace lw::rf2

#include "validation_test.moc"
