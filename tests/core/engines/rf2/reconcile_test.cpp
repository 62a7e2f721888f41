#include "core/engines/rf2/delta.h"
#include "core/engines/rf2/statistics.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

namespace lw::rf2 {

class Rf2ReconcileTest : public QObject {
    Q_OBJECT

    static Diff run(const Inputs& inputs, const MatchSettings& settings = {}) {
        return reconcile(inputs, settings, {}, Progress(1));
    }

    static QString randomDefinition(QRandomGenerator& random, bool published) {
        QString text = "0:i ";
        for (int group = 0; group <= 4; ++group) {
            text += QStringLiteral(";%1:").arg(group);
            for (const QChar member : QStringLiteral("abcd")) {
                if (random.bounded(3) == 0) {
                    text += member + QString(random.bounded(6) == 0 ? "'" : "") +
                            (published && random.bounded(4) == 0 ? "-" : "") +
                            QStringLiteral("@%1 ").arg(random.bounded(1, 3));
                }
            }
        }
        return text;
    }

    /// Tries every numbering of the current groups, and counts the Delta rows that each needs.
    static qint64 fewestDeltaRows(std::vector<Row> previous, const std::vector<Row>& current) {
        std::erase_if(previous, [](const Row& row) { return !row.active; });
        std::map<Member, std::array<qint64, 2>> counts;
        for (const Row& row : previous) {
            ++counts[row.member][0];
        }
        for (const Row& row : current) {
            ++counts[row.member][1];
        }
        qint64 mostUnchanged = 0;
        std::array<GroupNumber, 5> numbers{0, 1, 2, 3, 4};
        do {
            const auto stays = [&](Row row) {
                row.group = numbers.at(row.group);
                return std::ranges::any_of(previous, [&](const Row& old) { return old.hasStateOf(row); });
            };
            mostUnchanged = std::max<qint64>(mostUnchanged, std::ranges::count_if(current, stays));
        } while (std::next_permutation(numbers.begin() + 1, numbers.end()));
        return std::accumulate(counts.begin(), counts.end(), -mostUnchanged,
                               [](qint64 sum, const auto& each) { return sum + std::ranges::max(each.second); });
    }

private slots:
    void keepsIdsAndNumbers_data() {
        QTest::addColumn<QString>("previous");
        QTest::addColumn<QString>("current");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* name, const char* previous, const char* current, const char* outcome,
                            const char* changes) { QTest::newRow(name) << previous << current << outcome << changes; };
        row("renumbered", "1:a b ;5:c", "1:c ;128:a b", "1:a=1 b=2 ;5:c=3", "");
        row("split", "1:a b c", "1:c ;2:a b", "1:a=1 b=2 ;2:c=3", "regrouped:c");
        row("leaves group 0", "0:i a", "0:i ;4:a", "0:i=1 ;1:a=2", "regrouped:a");
        row("twin group", "1:a", "1:a ;2:a", "1:a=1 ;2:a=+", "new:a");
        row("twin dropped", "1:a ;2:a", "7:a", "1:a=1", "inactivated:a");
        row("repeated rows", "1:a a", "1:a a a", "1:a=1", "inactivated:a");
        row("crossing over", "1:a b c ;2:a d e f g", "1:a b c d e ;2:b c x y z",
            "1:b=2 c=3 x=+ y=+ z=+ ;2:a=4 b=+ c=+ d=5 e=6",
            "inactivated:a inactivated:f inactivated:g new:b new:c new:x new:y new:z");
        row("tie", "1:a b ;2:a c", "1:a", "1:a=1", "inactivated:a inactivated:b inactivated:c");
        row("module decides", "1:a' ;2:a", "1:a", "2:a=2", "inactivated:a");
        row("module moves", "3:a", "1:a'", "3:a'=1", "module:a");
        row("active before inactive", "0:a ;1:a- b", "1:a b", "1:a=1 b=3", "regrouped:a");
        row("inactive of the group", "1:a-@1 b ;2:a-@5", "1:a b", "1:a=1 b=2", "reactivated:a");
        row("latest inactive", "0:a-@2 a-@3 a-@3 a-@1", "0:a", "0:a=3", "reactivated:a");
        row("date before triple", "1:a@1 ;2:a@2", "0:a@2", "0:a=2", "inactivated:a regrouped:a");
        row("group before date", "1:a'@1 b ;2:a'@2 c", "1:a@2 b ;2:a@1 c", "1:a=1 b=2 ;2:a=3 c=4", "module:a module:a");
    }

    void keepsIdsAndNumbers() {
        QFETCH(QString, previous);
        QFETCH(QString, current);
        const Diff diff = run(test::inputsOf(previous, current));
        QTEST(test::outcomeOf(diff), "outcome");
        QTEST(test::changesOf(diff), "changes");
    }

    void givesAMovedRowANewIdIfGroupsAreFixed() {
        QCOMPARE(test::outcomeOf(run(test::inputsOf("1:a b c", "1:c ;2:a b"), {.fixedGroups = true})),
                 "1:a=1 b=2 ;2:c=+");
    }

    void putsEveryDeltaRowInTheExtensionModule() {
        const Diff diff = run(test::inputsOf("1:a b", "1:a' c"), {.extensionModule = test::otherModule});
        QCOMPARE(test::outcomeOf(diff), "1:a=1 c'=+");
        QCOMPARE(std::ranges::count(deltaRows(diff, test::releaseDate), test::otherModule, &Row::module), 2);
    }

    void fillsAnEmptyModuleFromTheMatchOrTheDefault() {
        std::vector<Row> current = test::classifiedRows("1:a ;2:b c");
        for (Row& row : current) {
            row.module = Sctid::None;
        }
        QCOMPARE(test::outcomeOf(run(test::inputsOf(test::publishedRows("0:b' ;1:a'"), current))),
                 "1:a'=2 ;2:b'=1 c=+");
    }

    void appliesChangesOnlyOutput() {
        std::vector<Row> changes = test::classifiedRows("1:a- ;2:b d");
        changes[0].id = test::publishedId(2);
        changes[1].id = test::publishedId(3);
        const std::vector<Row> previous = test::publishedRows("0:i ;1:a b c e");
        QCOMPARE(test::outcomeOf(run(test::inputsOf(previous, changes, OutputForm::ChangesOnly))),
                 "0:i=1 ;1:c=4 e=5 ;2:b=3 d=+");
        changes[0].id = test::publishedId(4);
        QVERIFY(test::errorOf([&] {
                    test::inputsOf(previous, changes, OutputForm::ChangesOnly);
                }).contains("must never change"));
        changes[0].id = test::publishedId(9);
        QVERIFY(test::errorOf([&] {
                    test::inputsOf(previous, changes, OutputForm::ChangesOnly);
                }).contains("not in the previous"));
    }

    void refusesADateThatIsNotLater() {
        QVERIFY(test::errorOf([] {
                    deltaRows(run(test::inputsOf("0:i", "0:j")), Date{20200131});
                }).contains("must be later than 20200131"));
    }

    void refusesAConceptWithThousandsOfGroups() {
        QString definition;
        for (int group = 1; group <= 2001; ++group) {
            definition += QStringLiteral(";%1:a").arg(group);
        }
        QVERIFY(test::errorOf([&] { run(test::inputsOf("0:i", definition)); }).contains("limit of 2000"));
    }

    void countsWhatEachStepWasOfferedAndLeft() {
        QStringList lines;
        for (const StepStatistics& each : stepStatistics(run(test::inputsOf("0:i j- a b ;1:x-", "0:i j c ;1:a")))) {
            if (each.matched > 0) {
                lines << QStringLiteral("%1 %2/%3 %4/%5 %6/%7/%8")
                             .arg(wordingOf(each.step).key)
                             .arg(each.previousOffered)
                             .arg(each.currentOffered)
                             .arg(each.matched)
                             .arg(each.matchedIsA)
                             .arg(each.previousUnmatched)
                             .arg(each.currentUnmatched)
                             .arg(each.currentUnmatchedIsA);
            }
        }
        QCOMPARE(lines, (QStringList{"as-published 3/4 1/1 2/3/1", "active-4 2/3 1/0 1/2/1", "inactive-3 2/2 1/1 1/1/0",
                                     "none 3/4 3/2 1/1/0"}));
    }

    void findsTheSmallestDeltaWhateverTheOrderAndThreads() {
        QRandomGenerator random(3);
        std::vector<Row> previous;
        std::vector<Row> current;
        qint64 fewest = 0;
        for (quint64 number = 0; number < 1500; ++number) {
            const Sctid source = withCheckDigit((5000 + number) * 100);
            const auto old = test::publishedRows(randomDefinition(random, true), source, previous.size() + 1);
            const auto wanted = test::classifiedRows(randomDefinition(random, false), source);
            fewest += fewestDeltaRows(old, wanted);
            previous.insert(previous.end(), old.begin(), old.end());
            current.insert(current.end(), wanted.begin(), wanted.end());
        }
        const Diff diff = run(test::inputsOf(previous, current));
        QCOMPARE(diff.totals.realChanges(), fewest);
        std::ranges::shuffle(previous, random);
        std::ranges::shuffle(current, random);
        const Diff shuffled = reconcile(test::inputsOf(previous, current), {}, {}, Progress(4));
        QCOMPARE(test::fileOf(deltaRows(shuffled, test::releaseDate)),
                 test::fileOf(deltaRows(diff, test::releaseDate)));
    }
};

LW_REGISTER_TEST(Rf2ReconcileTest)

} // namespace lw::rf2

#include "reconcile_test.moc"
