#include "core/analyses/registry/history_table.h"
#include "core/analyses/requirements/coverage/coverage.h"
#include "core/analyses/requirements/import/id_changes.h"
#include "core/analyses/requirements/review/excuses.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/report/report.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace lw::test {
namespace {

using analyses::Keep;
using analyses::Level;

requirements::Item itemAt(const QString& id, const QString& text) {
    return {.key = {"set", id}, .text = text, .fields = {{"level", id.startsWith(u'H') ? "high" : "low"}}};
}

} // namespace

/// Besides A to D, which are in neither set, it has H1 to H3 and L1 to L3.
struct TwoLevels : ScratchProject {
    TwoLevels() {
        requirements::Contents contents{.items = state().items->live()->all()};
        for (const QString id : {"H1", "H2", "H3", "L1", "L2", "L3"}) {
            contents.items.push_back(itemAt(id, "about " + id));
        }
        import(contents);
        file->setSettings("requirements", {{"from", "level=high"}, {"to", "level=low"}});
    }

    analyses::Coverage coverage(const QVariantMap& changes = {}) const {
        return {analyses::TracedSets::of(state().items, store::withChanges(state().settings["requirements"], changes)),
                review()};
    }
    QString states(Level level = Level::High, const QVariantMap& changes = {}) const {
        const analyses::Coverage found = coverage(changes);
        return mapped(found.sets()->members(level), [&](auto item) { return keyOf(found.stateOf(item)); }).join(u' ');
    }
    void excuse(const QString& id, const QString& reason) {
        perform(
            analyses::excuse({{"set", id}}, id.startsWith(u'H') ? "level=low" : "level=high", reason, state().items));
    }
    void copy(const ScratchProject& original) {
        file.reset();
        QFile::remove(path());
        QFile::copy(original.path(), path());
        reopen();
        file->setAuthor("colleague");
    }
    /// Settles every disagreement in one way, and returns their number.
    qsizetype merge(const QString& other, Keep keep = Keep::Mine, const QString& reason = {}) {
        const auto theirs = std::make_shared<const handover::OtherCopy>(other, Progress());
        analyses::MergeChoices choices;
        analyses::MergeReasons reasons;
        for (const analyses::Disagreement& each : previewMerge(state(), *theirs, Progress()).disagreements) {
            choices.insert(each.id, keep);
            reasons.insert(each.id, reason);
        }
        perform(mergeCopy(theirs, choices, {}, reasons));
        return choices.size();
    }
    QString agreement() const {
        return mapped(report::agreementTable(state()).rows.value(0), &document::Cell::text).join(u'|');
    }
};

class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    void anImportedLinkOfAChosenTypeAwaitsNoVerdict() {
        TwoLevels work;
        work.import({.links = {{"L1", "H1", requirements::LinkType("belongs to")}}}, "list");
        const auto awaits = [&](const requirements::LinkType& sought) {
            const requirements::ItemSet& items = *work.state().items->live();
            return work.review()->awaitsVerdict(items, {*items.findLabel("L1"), *items.findLabel("H1")}, sought);
        };
        QVERIFY(awaits(requirements::LinkType::refines()));
        work.file->setSettings("requirements", {{"from", "level=high"}, {"covering", "Belongs To"}});
        QVERIFY(!awaits(requirements::LinkType::refines()));
        QVERIFY(awaits(requirements::LinkType()));
    }

    void onlyAnAcceptedCoveringLinkToTheOtherSetCovers() {
        TwoLevels work;
        work.decide("H1", "H2", Verdict::Accepted, "refines");
        work.decide("A", "H1", Verdict::Accepted, "refines");
        work.decide("L1", "H2", Verdict::Accepted, "duplicates");
        work.decide("L2", "H3", Verdict::Rejected, "refines");
        QCOMPARE(work.states(), "gap gap gap");
        QVERIFY(work.coverage().answer().warnings.first().startsWith(
            "1 gap has only links of a type that does not cover (duplicates)."));
        QCOMPARE(work.states(Level::High, {{"covering", "verifies, Duplicates"}}), "gap covered gap");
        QCOMPARE(work.states(Level::High, {{"to", {}}}), "covered gap gap");
        work.decide("L3", "H3", Verdict::Accepted, "Satisfies");
        QCOMPARE(work.states(Level::Low), "gap gap covered");
        work.perform(analyses::setDeleted({{"set", "L3"}}, true));
        QCOMPARE(work.states(), "gap gap gap");
        QCOMPARE(work.coverage({{"to", "level=high"}}).answer().headline, "Coverage was not checked.");
    }

    void aRejectionOverrulesAnImportedLinkOfAnotherCoveringType() {
        TwoLevels work;
        work.import({.links = {{"L1", "H1", requirements::LinkType("satisfies")}}});
        QCOMPARE(work.states(), "covered gap gap");
        work.decide("L1", "H1", Verdict::Rejected, "refines");
        QCOMPARE(work.states(), "gap gap gap");
        const analyses::Coverage found = work.coverage();
        QCOMPARE(found.reasonsFor(found.sets()->members(Level::High).front()),
                 QStringList{"The link with L1 was rejected."});
    }

    void randomWorkGivesWhatAPlainAccountDoes() {
        TwoLevels work;
        std::mt19937 chance(17);
        QHash<QString, int> versions;
        // These hold the versions that were judged.
        QHash<std::pair<QString, QString>, std::pair<int, int>> links;
        QHash<QString, int> excuses;
        const auto plainState = [&](const QString& high) -> QString {
            QString state = excuses.value(high) == versions[high] ? "excused" : "suspect";
            state = excuses.contains(high) ? state : "gap";
            for (const auto& [ends, judged] : links.asKeyValueRange()) {
                if (ends.first == high && judged != std::pair(versions.value(high), versions.value(ends.second))) {
                    return "suspect";
                }
                state = ends.first == high ? "covered" : state;
            }
            return state;
        };
        for (int step = 0; step < 300; ++step) {
            const QString high = u'H' + QString::number(1 + chance() % 3);
            const QString low = u'L' + QString::number(1 + chance() % 3);
            if (const auto what = chance() % 8; what < 2) {
                work.decide(low, high, Verdict::Accepted, "refines");
                links[{high, low}] = {versions[high], versions[low]};
            } else if (what < 6) {
                work.decide(low, high, what % 2 == 0 ? Verdict::Rejected : Verdict::Undecided, "refines");
                links.remove({high, low});
            } else if (what == 6) {
                work.excuse(high, "reason");
                excuses[high] = versions[high];
            } else {
                const QString& id = step % 2 == 0 ? high : low;
                work.perform(analyses::changeItem(itemAt(id, QString::number(++versions[id]))));
            }
            QCOMPARE(work.states(), mapped(QStringList{"H1", "H2", "H3"}, plainState).join(u' '));
        }
    }

    void anExcuseIsADecisionOnOneItemTowardsOneSet() {
        TwoLevels work;
        QVERIFY(errorOf([&] { work.excuse("H1", " "); }).contains("needs a reason"));
        work.excuse("H1", "Met by training");
        QVERIFY(work.review()->decisions().empty());
        const store::Decision entry = *work.state().history->entries().back();
        QCOMPARE(analyses::judgementLabel(entry), "Excused from a link to level=low");
        QCOMPARE(analyses::subjectLabel(work.state(), entry.subject), "H1 “about H1”");
        QCOMPARE(work.states(Level::High, {{"to", "Level = LOW"}}), "excused gap gap");
        QCOMPARE(work.states(Level::High, {{"to", "id=A"}}), "gap gap gap");
        work.undo();
        QCOMPARE(work.states(), "gap gap gap");
        work.redo();
        work.reopen();
        QCOMPARE(work.states(), "excused gap gap");

        const auto moved = analyses::decisionsFollowing(*work.state().history, {{{"set", "H1"}, "H9"}}, {}).decisions;
        QCOMPARE(moved.size(), 2U);
        QCOMPARE(moved.front().subject, analyses::excuseSubject({"set", "H9"}, "level=low"));
        QCOMPARE(moved.front().judgement.note, "Met by training");

        requirements::Item changed = itemAt("H1", "about H1");
        changed.fields.append(requirements::Field{"Safety level", "high"});
        work.perform(analyses::changeItem(changed));
        QCOMPARE(work.states(), "suspect gap gap");
        work.excuse("H1", "Met by training");
        QCOMPARE(work.states(), "excused gap gap");
    }

    void anExcuseTravelsInAPackWithoutAPassword() {
        TwoLevels mine;
        mine.perform(analyses::changeItem(itemAt("H1", "see https://ada:s3cret@example.org")));
        TwoLevels theirs;
        theirs.copy(mine);
        theirs.excuse("H1", "see https://bob:s3cret@example.org");
        theirs.excuse("H2", "theirs");
        mine.excuse("H2", "mine");
        const QString pack = theirs.folder.path("pack.zip");
        handover::writePack(handover::planPack(theirs.state(), false, Progress()), pack, Progress());
        QCOMPARE(mine.merge(pack), 0);
        QCOMPARE(mine.states(), "excused excused gap");
        const auto noteOn = [&](const QString& id) {
            return mine.state().history->judgementOn(analyses::excuseSubject({"set", id}, "level=low")).note;
        };
        QCOMPARE(noteOn("H1"), "see https://bob:***@example.org");
        QCOMPARE(noteOn("H2"), "mine\ntheirs");
        mine.undo();
        QCOMPARE(mine.states(), "gap excused gap");
    }

    void agreementIsOfWhatEachDecidedAlone_data() {
        QTest::addColumn<int>("keep");
        QTest::addColumn<QString>("states");
        QTest::newRow("mine") << int(Keep::Mine) << "covered covered covered";
        QTest::newRow("theirs") << int(Keep::Theirs) << "covered gap covered";
        QTest::newRow("disputed") << int(Keep::Disputed) << "covered gap covered";
    }

    void agreementIsOfWhatEachDecidedAlone() {
        QFETCH(int, keep);
        QFETCH(QString, states);
        TwoLevels mine;
        mine.decide("L3", "H3", Verdict::Accepted, "refines");
        TwoLevels theirs;
        theirs.copy(mine);
        theirs.perform(analyses::noteLinks({between("L3", "H3")}, "seen"));
        for (TwoLevels* side : {&mine, &theirs}) {
            side->decide("L1", "H1", Verdict::Accepted, "refines");
            side->decide("L2", "H1", Verdict::Rejected, "refines");
            side->decide("L3", "H1", Verdict::Rejected, "refines");
            side->decide("L2", "H2", side == &mine ? Verdict::Accepted : Verdict::Rejected, "refines");
        }
        QCOMPARE(mine.merge(theirs.path(), Keep(keep), "As agreed"), 1);
        QCOMPARE(theirs.merge(mine.path()), 0);
        for (const TwoLevels* side : {&mine, &theirs}) {
            QCOMPARE(side->states(), states);
            QCOMPARE(side->on("L2", "H2")->entry->judgement.note, "As agreed");
            QCOMPARE(side->coverage().disputes().size(), Keep(keep) == Keep::Disputed ? 1U : 0U);
            // They agree on 3 of 4, where chance would give 2.
            QCOMPARE(side->agreement(), "analyst and colleague|Requirements|4|3|75%|0.50");
        }
        mine.undo();
        QCOMPARE(mine.states(), "covered covered covered");
        QCOMPARE(mine.agreement(), "");
    }

    void onlyAPairCanBeLeftDisputed() {
        TwoLevels mine;
        TwoLevels theirs;
        theirs.copy(mine);
        theirs.file->setSettings("requirements", {{"from", "level=low"}});
        QVERIFY(errorOf([&] { mine.merge(theirs.path(), Keep::Disputed); }).startsWith("Only a pair"));
        QVERIFY(errorOf([&] { mine.merge(theirs.path(), Keep::Mine, "why"); }).startsWith("Only a decision"));
    }

    void theReportQuotesNothingThatWasEditedOut() {
        TwoLevels work;
        requirements::Contents contents{.items = work.state().items->live()->all()};
        contents.items.back().text = "open words";
        contents.items[4].text = "secret price";
        contents.items[4].fields.append(requirements::Field{"Supplier", "secret firm"});
        work.import(contents);
        work.decide("L1", "H1", Verdict::Accepted, "refines");
        requirements::Item edited = itemAt("H1", "a price");
        edited.fields.append(requirements::Field{"Supplier", "a firm"});
        work.perform(analyses::changeItem(edited));
        const QByteArray html = toHtml(report::reportOn(work.state(), {}, "writer", Progress()).document);
        QVERIFY(html.contains("about L3") && html.contains("open words") &&
                html.contains("The Supplier of H1 has changed."));
        QVERIFY(!html.contains("secret"));
    }

    void oldValuesAreQuotedOnlyWhileTracing() {
        TwoLevels work;
        work.import({.items = {itemAt("H1", "reworded")}});
        work.import({.items = {itemAt("H2", "with a token")}});
        work.import({.items = {itemAt("H2", "without it")}});
        const auto html = [&](const QVariantMap& options) {
            return toHtml(report::reportOn(work.state(), options, "writer", Progress()).document);
        };
        QVERIFY(html({}).contains("with a token") && !html({}).contains("about H1"));
        QVERIFY(html({}).contains("partial, so what it lacked was kept"));
        QVERIFY(html({{"since", "2"}}).contains("about H1"));
        QVERIFY_THROWS_EXCEPTION(Error, html({{"since", "never"}}));
        work.file->setSettings("requirements", {{"from", {}}, {"to", {}}});
        QVERIFY(html({}).contains("without it") && !html({}).contains("with a token"));
    }

    void theReportOpensWithCoverageAndEndsWithTheCandidates() {
        TwoLevels work;
        work.excuse("H3", "Met by training");
        work.decide("L1", "H1", Verdict::Accepted, "refines");
        work.perform(analyses::changeItem(itemAt("L1", "reworded")));
        work.file->setSettings("requirements", {{"from", "level=high"}, {"to", "level=low"}, {"threshold", 0}});
        const document::Document report = report::reportOn(work.state(), {}, "writer", Progress()).document;
        QCOMPARE(mapped(report.sections, &document::Section::title),
                 QStringList({"Coverage", "Summary", "Requirements", "Appendix"}));
        QStringList titles = mapped(report.sections.first().blocks, &document::Block::title);
        titles.removeAll(QString());
        QCOMPARE(titles.first(), "0 of 3 requirements are covered; 1 is suspect, 1 is a gap and 1 is excused.");
        QVERIFY2(titles.join(u'|').contains("|Open: suspect requirements|Open: gaps|Excused requirements"),
                 qPrintable(titles.join(u'|')));
        QCOMPARE(report.sections.last().blocks.last().title, "Sources");
    }
};

LW_REGISTER_TEST(CoverageTest)

} // namespace lw::test

#include "coverage_test.moc"
