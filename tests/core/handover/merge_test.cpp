#include "core/analyses/requirements/pair_queue.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/rf2/project_ledger.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/handover/pack_input.h"
#include "core/store/database.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace lw::test {
namespace {

using analyses::Disagreement;
using analyses::Keep;

void becomeCopyOf(ScratchProject& copy, const ScratchProject& original) {
    copy.file.reset();
    QFile::remove(copy.path());
    QFile::copy(original.path(), copy.path());
    copy.reopen();
    copy.file->setAuthor("colleague");
}

analyses::MergePreview previewOf(const ScratchProject& mine, const QString& theirs) {
    return previewMerge(mine.state(), handover::OtherCopy(theirs, Progress()), Progress());
}

/// Gives the disagreements, each of which was settled for that side.
std::vector<Disagreement> mergeInto(ScratchProject& mine, const QString& theirs, Keep keep = Keep::Mine) {
    const std::vector<Disagreement> found = previewOf(mine, theirs).disagreements;
    analyses::MergeChoices choices;
    for (const Disagreement& each : found) {
        choices.insert(each.id, keep);
    }
    mine.perform(handover::mergeCopy(std::make_shared<const handover::OtherCopy>(theirs, Progress()), choices));
    return found;
}

/// What stands on every pair.
QStringList standingOf(const ScratchProject& side) {
    QStringList all;
    for (const auto& decision : side.review()->decisions()) {
        const store::Judgement& judgement = decision->entry->judgement;
        if (judgement.verdict != Verdict::Undecided || !judgement.note.isEmpty()) {
            all << QStringList{decision->entry->subject.key, QString::number(int(judgement.verdict)), judgement.note}
                       .join(u' ');
        }
    }
    all.sort();
    return all;
}

void issue(ScratchProject& side, const QString& triple, quint64 id) {
    const std::array entries{rf2::IssuedId{.source = "counter:1", .triple = triple, .id = rf2::Sctid(id)}};
    analyses::ProjectLedger([&](const store::Edit& edit) { side.perform(edit); }).record(entries);
}

QString ledgerText(ScratchProject& side) {
    QStringList entries;
    for (const rf2::IssuedId& entry :
         analyses::ProjectLedger([&](const store::Edit& edit) { side.perform(edit); }).entries()) {
        entries << entry.triple + u'=' + toText(entry.id);
    }
    return entries.join(u' ');
}

store::Edit writeRules(const QString& text) {
    return changeRuleText(analyses::RecordSource::Files, [text](analyses::RuleText& it) { it.setText(text); });
}

struct Colleagues {
    Colleagues() {
        mine.decide("A", "B", Verdict::Accepted);
        becomeCopyOf(theirs, mine);
    }

    ScratchProject mine;
    ScratchProject theirs;
};

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void aVerdictAndANoteKeepTheirOwnAuthors_data() {
        QTest::addColumn<bool>("iAccept");
        QTest::newRow("their note on my verdict") << true;
        QTest::newRow("my note on their verdict") << false;
    }

    void aVerdictAndANoteKeepTheirOwnAuthors() {
        QFETCH(bool, iAccept);
        ScratchProject mine;
        ScratchProject theirs;
        becomeCopyOf(theirs, mine);
        ScratchProject& judge = iAccept ? mine : theirs;
        ScratchProject& writer = iAccept ? theirs : mine;
        judge.decide("A", "B", Verdict::Accepted);
        writer.perform(analyses::noteLinks({between("A", "B")}, "ask the supplier"));
        const store::Decision verdict = *judge.on("A", "B")->entry;
        const store::Decision note = *writer.on("A", "B")->entry;
        QVERIFY(mergeInto(mine, theirs.path()).empty());
        QVERIFY(mergeInto(theirs, mine.path()).empty());
        for (const ScratchProject* side : {&mine, &theirs}) {
            const analyses::LinkDecision& merged = *side->on("A", "B");
            QCOMPARE(merged.verdict(), Verdict::Accepted);
            QCOMPARE(std::pair(merged.decided->author, merged.decided->time), std::pair(verdict.author, verdict.time));
            QCOMPARE(merged.entry->judgement.note, "ask the supplier");
            for (const store::SharedDecision& entry : side->state().history->entries()) {
                QVERIFY(entry->judgement.note.isEmpty() || (entry->author == note.author && entry->time == note.time));
            }
        }
    }

    void mergingAPackLosesNoWordsThatItWithholds() {
        ScratchProject mine;
        mine.perform(analyses::changeItem(itemOf("D", "juice")));
        ScratchProject theirs;
        becomeCopyOf(theirs, mine);
        theirs.perform(analyses::changeItem(itemOf("A", "pie")));
        theirs.perform(analyses::changeItem(itemOf("D", "cider")));
        theirs.perform(analyses::setDeleted({{"set", "B"}}, true));
        const QString pack = theirs.folder.path("pack.zip");
        writePack(handover::planPack(theirs.state(), false, Progress()), pack, Progress());

        QCOMPARE(mergeInto(mine, pack, Keep::Theirs).size(), 2);
        const auto rowOf = [&](const QString& id) { return *mine.state().items->find({"set", id}); };
        QCOMPARE(mine.textOf("A"), "pie");
        QCOMPARE(rowOf("A").asImported, std::optional(itemOf("A", "red apple pie")));
        QCOMPARE(mine.textOf("D"), "cider");
        QCOMPARE(rowOf("D").asImported, std::optional(itemOf("D", "green apple juice")));
        QVERIFY(rowOf("B").deleted && !rowOf("B").withheld);
        QCOMPARE(mine.textOf("B"), "red apple tart");
        QVERIFY(previewOf(mine, pack).changesNothing);
    }

    void whatWasDecidedOnMaskedItemsHoldsForTheWholeOnes() {
        ScratchProject mine;
        mine.perform(analyses::changeItem(itemOf("A", "see https://example.org/?key=secret")));
        mine.decide("A", "B", Verdict::Accepted);
        const QString pack = mine.folder.path("pack.zip");
        writePack(handover::planPack(mine.state(), false, Progress()), pack, Progress());
        ScratchProject theirs;
        theirs.file.reset();
        QFile::remove(theirs.path());
        QVERIFY(
            QFile::copy(handover::PackArchive(pack).unpack(mine.folder.path("unpacked"), Progress()), theirs.path()));
        theirs.reopen();
        theirs.file->setAuthor("colleague");
        QCOMPARE(theirs.textOf("A"), "see https://example.org/?key=***");
        theirs.perform(analyses::noteLinks({between("A", "B")}, "agreed"));
        theirs.decide("A", "C", Verdict::Rejected);
        QVERIFY(mergeInto(mine, theirs.path()).empty());
        QCOMPARE(mine.review()->counts(), (ReviewCounts{.accepted = 1, .rejected = 1}));
        QCOMPARE(mine.on("A", "B")->decided->author, "analyst");
        QCOMPARE(mine.on("A", "B")->entry->judgement.note, "agreed");
    }

    void whatOnlyOneSideDidIsTakenAndKeepsItsAuthor() {
        auto [mine, theirs] = Colleagues();
        mine.decide("A", "C", Verdict::Rejected);
        theirs.decide("A", "B", Verdict::Rejected);
        theirs.decide("C", "D", Verdict::Accepted);
        theirs.perform(analyses::addItem(itemOf("E", "blue plum")));
        theirs.perform(analyses::changeItem(itemOf("D", "green pear juice")));
        QVERIFY(mergeInto(mine, theirs.path()).empty());
        mine.reopen();
        QCOMPARE(mine.clusters(), "A B CD E");
        QCOMPARE(mine.verdict("A", "C"), Verdict::Rejected);
        QCOMPARE(mine.textOf("D"), "green pear juice");
        QCOMPARE(mine.on("C", "D")->entry->author, "colleague");
        QCOMPARE(mine.on("C", "D")->entry->uuid, theirs.on("C", "D")->entry->uuid);
    }

    void aConflictIsListedAndNothingIsMergedUntilItIsSettled() {
        auto [mine, theirs] = Colleagues();
        mine.decide("A", "C", Verdict::Rejected);
        theirs.decide("A", "C", Verdict::Accepted);
        theirs.perform(analyses::noteLinks({between("A", "C")}, "the same"));
        theirs.decide("C", "D", Verdict::Rejected);
        const std::vector<Disagreement> found = previewOf(mine, theirs.path()).disagreements;
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].mine.startsWith("Rejected") && found[0].theirs.startsWith("Accepted"));
        QVERIFY(found[0].theirs.contains("colleague"));

        const QByteArray before = contentOf(mine.path());
        const auto copy = std::make_shared<const handover::OtherCopy>(theirs.path(), Progress());
        QVERIFY(errorOf([&, &side = mine] { side.perform(handover::mergeCopy(copy, {})); }).contains("not settled"));
        QCOMPARE(contentOf(mine.path()), before);

        mergeInto(mine, theirs.path(), Keep::Mine);
        QCOMPARE(mine.verdict("A", "C"), Verdict::Rejected);
        QCOMPARE(mine.verdict("C", "D"), Verdict::Rejected);
        QCOMPARE(mine.state().history->trail(mine.on("A", "C")->entry->subject, 9).size(), 5);
        QCOMPARE(mine.on("A", "C")->entry->judgement.note, "the same");
        // The colleague gets the settlement without being asked again.
        QVERIFY(mergeInto(theirs, mine.path()).empty());
        QCOMPARE(standingOf(theirs), standingOf(mine));
    }

    void twoKindsOfLinkAreAConflictAndTwoNotesAreJoined() {
        auto [mine, theirs] = Colleagues();
        mine.decide("C", "D", Verdict::Accepted, "refines");
        theirs.decide("D", "C", Verdict::Accepted, "refines");
        mine.perform(analyses::noteLinks({between("A", "B")}, "same pastry"));
        theirs.perform(analyses::noteLinks({between("A", "B")}, "ask the baker"));
        theirs.perform(analyses::noteLinks({between("A", "D")}, "hardly"));
        mine.decide("A", "D", Verdict::Rejected);
        QCOMPARE(mergeInto(mine, theirs.path(), Keep::Theirs).size(), 1);
        QCOMPARE(mine.on("C", "D")->ends.from.id, "D");
        QCOMPARE(mine.on("A", "B")->entry->judgement.note, "same pastry\nask the baker");
        QCOMPARE(mine.verdict("A", "D"), Verdict::Rejected);
        QCOMPARE(mine.on("A", "D")->entry->judgement.note, "hardly");
    }

    void pinsOfOneNodeExcludeEachOther() {
        auto [mine, theirs] = Colleagues();
        const auto pin = [](const QString& to) { return analyses::subjectOf(graphs::Pin{"n", to}); };
        mine.perform(store::recordDecisions({{pin("x"), {.verdict = Verdict::Accepted}}}));
        theirs.perform(store::recordDecisions({{pin("y"), {.verdict = Verdict::Accepted}}}));
        QCOMPARE(mergeInto(mine, theirs.path(), Keep::Theirs).size(), 1);
        QCOMPARE(mine.state().history->judgementOn(pin("x")).verdict, Verdict::Undecided);
        QCOMPARE(mine.state().history->judgementOn(pin("y")).verdict, Verdict::Accepted);
    }

    void itemsSettingsRulesInputsAndIdsAreNeverSettledSilently_data() {
        QTest::addColumn<bool>("takesTheirs");
        QTest::newRow("mine") << false;
        QTest::newRow("theirs") << true;
    }
    void itemsSettingsRulesInputsAndIdsAreNeverSettledSilently() {
        QFETCH(bool, takesTheirs);
        auto [mine, theirs] = Colleagues();
        for (ScratchProject* side : {&mine, &theirs}) {
            const QString own = side == &mine ? "mine" : "theirs";
            side->perform(analyses::changeItem(itemOf("A", own)));
            side->perform(writeRules(own));
            side->perform(store::setInputs(
                "rules", {store::Input::at("data", side->folder.write("data.csv", own.toUtf8()), Progress())}));
            issue(*side, own, 100022);
            issue(*side, "both", side == &mine ? 200022 : 300022);
        }
        theirs.perform(analyses::setDeleted({{"set", "D"}}, true));
        theirs.file->setSettings("requirements", {{"top", 3}});

        QList<int> kinds;
        for (const Disagreement& each : mergeInto(mine, theirs.path(), takesTheirs ? Keep::Theirs : Keep::Mine)) {
            kinds << int(each.kind);
        }
        QCOMPARE(kinds, QList<int>({1, 1, 2, 3, 4, 5, 5}));
        mine.reopen();
        const QString winner = takesTheirs ? "theirs" : "mine";
        QCOMPARE(mine.textOf("A"), winner);
        QCOMPARE(mine.state().items->find({"set", "D"})->deleted, takesTheirs);
        QCOMPARE(mine.state().settings["requirements"].value("top").toInt(), takesTheirs ? 3 : 0);
        QCOMPARE(analyses::RuleText(mine.state()).text(), winner);
        QCOMPARE(contentOf(mine.state().inputs["rules"][0].path), winner.toUtf8());
        QCOMPARE(ledgerText(mine),
                 takesTheirs ? "both=200022 theirs=100022 both=300022" : "both=300022 mine=100022 both=200022");

        const QByteArray once = contentOf(mine.path());
        QVERIFY(previewOf(mine, theirs.path()).changesNothing);
        mergeInto(mine, theirs.path());
        QCOMPARE(contentOf(mine.path()), once);
    }

    void undoTakesItAllBackAndOverrulesNobody() {
        auto [mine, theirs] = Colleagues();
        theirs.decide("C", "D", Verdict::Accepted);
        theirs.perform(writeRules("theirs"));
        theirs.file->setSettings("requirements", {{"top", 3}});
        mergeInto(mine, theirs.path(), Keep::Theirs);
        mine.decide("C", "D", Verdict::Rejected);
        mine.undo();
        mine.undo();
        QCOMPARE(mine.clusters(), "AB C D");
        QVERIFY(analyses::RuleText(mine.state()).text().isEmpty() && mine.state().settings["requirements"].isEmpty());
        QCOMPARE(previewOf(theirs, mine.path()).disagreements.size(), 1); // The setting alone.
        mine.redo();
        QCOMPARE(mine.clusters(), "AB CD");
        mine.undo();
        mergeInto(theirs, mine.path());
        QCOMPARE(theirs.clusters(), "AB CD");
        mergeInto(mine, theirs.path());
        QCOMPARE(mine.clusters(), "AB CD");
    }

    void undoGivesMyIdsBack() {
        auto [mine, theirs] = Colleagues();
        issue(mine, "mine", 100022);
        issue(theirs, "theirs", 100022);
        issue(theirs, "apart", 200022);
        mergeInto(mine, theirs.path(), Keep::Theirs);
        issue(mine, "later", 300022);
        mine.undo();
        QCOMPARE(ledgerText(mine), "mine=100022 apart=200022 later=300022");
        QCOMPARE(previewOf(mine, theirs.path()).disagreements.size(), 1);
    }

    void aChangedOrRemovedInputAndDeletedRulesAreDisagreements() {
        auto [mine, theirs] = Colleagues();
        for (ScratchProject* side : {&mine, &theirs}) {
            side->perform(
                store::setInputs("rules", {store::Input::at("data", side->folder.write("data.csv", "a"), Progress())}));
            side->perform(writeRules("both"));
            side->file->recordRun({.analysis = "rules"});
        }
        theirs.folder.write("data.csv", "b");
        writePack(handover::planPack(theirs.state(), false, Progress()), theirs.folder.path("back.zip"), Progress());
        QCOMPARE(previewOf(mine, theirs.path()).disagreements.size(), 1);
        QCOMPARE(previewOf(mine, theirs.folder.path("back.zip")).disagreements.size(), 1);
        theirs.perform(store::inSequence({store::setInputs("rules", {}), writeRules({})}));
        QCOMPARE(previewOf(mine, theirs.path()).disagreements.size(), 2);
        QCOMPARE(previewOf(theirs, mine.path()).disagreements.size(), 2);
    }

    void aClusterThatNowHoldsARejectedPairIsSaidSo() {
        auto [mine, theirs] = Colleagues();
        mine.decide("A", "C", Verdict::Rejected);
        theirs.decide("B", "C", Verdict::Accepted);
        QCOMPARE(analyses::contradictionsIn(*mine.review()), "");
        mergeInto(mine, theirs.path());
        QVERIFY(analyses::contradictionsIn(*mine.review()).startsWith("1 rejected pair is still"));
    }

    void oneExportUnderTwoNamesIsNotDoubled() {
        auto [mine, theirs] = Colleagues();
        mine.import({.items = {itemOf("X", "blue plum", "first")}}, "first");
        theirs.import({.items = {itemOf("X", "blue plum", "second")}}, "second");
        QVERIFY(
            errorOf([&side = mine, path = theirs.path()] { previewOf(side, path); }).contains("under the name second"));
    }

    void inputsThatComeInAPackAreUnpackedBesideTheProject() {
        auto [mine, theirs] = Colleagues();
        theirs.perform(store::setInputs(
            "rules", {store::Input::at("data", theirs.folder.write("data.csv", "a\n1\n"), Progress())}));
        writePack(handover::planPack(theirs.state(), false, Progress()), theirs.folder.path("back.zip"), Progress());
        QVERIFY(mergeInto(mine, theirs.folder.path("back.zip")).empty());
        const store::Input input = mine.state().inputs["rules"].value(0);
        QVERIFY(input.path.startsWith(QFileInfo(mine.state().path).path() + "/back-inputs/"));
        QCOMPARE(input.check(Progress()), store::Input::State::Same);
    }

    void copiesThatNumberTheirItemsDifferentlyAreNotMixed() {
        auto [mine, theirs] = Colleagues();
        theirs.perform({[](store::Draft& draft) {
            draft.database.run("UPDATE items SET id = 'Z' WHERE id = 'A'");
            return store::Edit();
        }});
        QVERIFY(errorOf([&side = mine, path = theirs.path()] { previewOf(side, path); }).contains("your A is its Z"));
    }

    void threeCopiesConvergeWhateverTheyDoAndChoose() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the same cases in every run.
        const auto pick = [&](int choices) { return int(random() % choices); };
        std::array<ScratchProject, 3> sides;
        becomeCopyOf(sides[1], sides[0]);
        becomeCopyOf(sides[2], sides[0]);
        for (int round = 0; round < 25; ++round) {
            for (int step = 0; step < 4; ++step) {
                const QString other = QString("BCD").at(pick(3));
                ScratchProject& side = sides.at(pick(3));
                if (pick(4) == 0) {
                    side.perform(analyses::noteLinks({between("A", other)}, QStringLiteral("note %1.").arg(pick(100))));
                } else {
                    side.decide("A", other, Verdict(pick(3)));
                }
            }
            const int first = pick(3);
            ScratchProject& one = sides.at(first);
            ScratchProject& other = sides.at((first + 1 + pick(2)) % 3);
            const QStringList before = standingOf(one);
            const std::size_t entries = one.state().history->entries().size();
            mergeInto(one, other.path(), Keep(pick(2)));
            const QStringList merged = standingOf(one);
            QVERIFY(previewOf(one, other.path()).changesNothing);
            if (one.state().history->entries().size() > entries) {
                one.undo();
                QCOMPARE(standingOf(one), before);
                QCOMPARE(one.state().history->entries().size(), entries);
                one.redo();
            }
            QVERIFY(mergeInto(other, one.path()).empty());
            QCOMPARE(standingOf(one), merged);
            QCOMPARE(standingOf(other), merged);
        }
    }
};

LW_REGISTER_TEST(MergeTest)

} // namespace lw::test

#include "merge_test.moc"
