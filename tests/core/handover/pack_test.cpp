#include "core/analyses/privacy.h"
#include "core/analyses/registry/registry.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/rf2/release_subject.h"
#include "core/analyses/rules/own_finding.h"
#include "core/base/passwords.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/handover/pack_input.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

namespace lw::test {
namespace {

using store::Input;

Input inputAt(const QString& role, const QString& path) {
    return Input::at(role, path, Progress());
}

/// Gives the path.
QString packInto(const Scratch& folder, const ScratchProject& work, bool withSnomed) {
    writePack(handover::planPack(work.state(), withSnomed, Progress()), folder.path("pack.zip"), Progress());
    return folder.path("pack.zip");
}

/// Of all its members, unpacked.
QByteArray bytesInZip(const QString& path) {
    io::ZipArchive archive(path);
    QByteArray all;
    for (const QString& member : archive.members()) {
        archive.read(member, [&](QIODevice& input) { all += input.readAll(); });
    }
    return all;
}

QString zipOf(const QString& path, const QMap<QString, QByteArray>& contents) {
    std::vector<io::NewZipMember> members;
    for (const auto& [name, content] : contents.asKeyValueRange()) {
        members.push_back({name, [bytes = content](QIODevice& output) { output.write(bytes); }});
    }
    io::writeZip(path, members, QDateTime::currentDateTime());
    return path;
}

store::ProjectState unpacked(const QString& pack, const QString& folder) {
    return store::Project(handover::PackArchive(pack).unpack(folder, Progress()), store::Project::Access::Read,
                          Progress())
        .state();
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void keysInAddressesAndUndeclaredSettingsStayBehind() {
        ScratchProject work;
        work.import({.items = {itemOf("K", "GET https://maps.example.org/api?key=SECRET1&x=1"),
                               itemOf("J", "jdbc:oracle:thin:scott/SECRET2@db:1521/x"),
                               itemOf("S", "https://h.example.org/x?access_key=SECRET3&auth=SECRET4")}});
        work.file->setSettings("requirements", {{"top", 3}, {"new-setting", "SECRET5"}});
        work.file->setSettings("new-section", {{"value", "SECRET6"}});
        work.file->recordRun({.analysis = "requirements", .settings = {{"new-setting", "SECRET7"}}});
        const Scratch out;
        const QString pack = packInto(out, work, false);
        QVERIFY(!bytesInZip(pack).contains("SECRET"));
        QCOMPARE(unpacked(pack, out.path("theirs")).settings, (store::Settings{{"requirements", {{"top", 3}}}}));
    }

    void aPackOpensWhereNoneOfItsFilesEverWas() {
        const Scratch elsewhere;
        {
            ScratchProject work;
            work.decide("A", "B", Verdict::Accepted);
            QDir(work.folder.path(".")).mkpath("old");
            work.perform(store::setInputs("trace", {inputAt("original", work.folder.write("old/größe.csv", "a,b\n")),
                                                    inputAt("perturbed", work.folder.write("größe.csv", "a,c\n"))}));
            work.folder.write("Gates$1.class", "inner");
            work.perform(store::setInputs("rules", {inputAt("predicates", work.folder.write("Gates.class", "outer"))}));
            QVERIFY(!bytesInZip(packInto(elsewhere, work, false)).contains(work.folder.path({}).toUtf8()));
        }
        handover::PackArchive(elsewhere.path("pack.zip")).unpack(elsewhere.path("first"), Progress());
        QVERIFY(QDir().rename(elsewhere.path("first"), elsewhere.path("moved")));
        const store::Project opened(elsewhere.path("moved/work.linkwright"), store::Project::Access::Read, Progress());
        QCOMPARE(analyses::Review::of(opened.state())->counts().accepted, 1);
        const QList<Input> inputs = opened.state().inputs["trace"] + opened.state().inputs["rules"];
        QCOMPARE(inputs.size(), 3);
        for (const Input& input : inputs) {
            QCOMPARE(input.check(Progress()), Input::State::Same);
        }
        QCOMPARE(QFileInfo(inputs[0].path).fileName(), QFileInfo(inputs[1].path).fileName());
        QCOMPARE(contentOf(QFileInfo(inputs[2].path).dir().filePath("Gates$1.class")), "inner");
    }

    void aWordingThatAnImportReplacedStaysBehind() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.import({.items = {itemOf("B", "withheld")}});
        QVERIFY(contentOf(work.path()).contains("apple tart"));
        work.import({.items = {itemOf("C", "see https://ann:hunter2@example.org/")}});
        work.decide("A", "C", Verdict::Rejected);
        const Scratch out;
        const QByteArray packed = bytesInZip(packInto(out, work, false));
        QVERIFY(!packed.contains("apple tart"));
        QVERIFY(!packed.contains("hunter2"));
    }

    void deletedAndEditedWordsStayBehind() {
        ScratchProject work;
        requirements::Item priced = itemOf("E", "bid for Zenith");
        priced.name = "Bid";
        priced.components = {"Skunkworks", "Sales"};
        priced.fields = {{"price", "81500"}, {"owner", "Ada"}};
        work.import({.items = {priced}});
        QJsonObject quoting{{"records", "a: B red apple tart"}};
        analyses::OwnFinding{.rule = "r", .parts = {{0, "a", "items", {"set", "B"}}}}.keepIn(quoting);
        QJsonObject kept{{"records", "a: A red apple pie"}};
        analyses::OwnFinding{.rule = "r", .parts = {{0, "a", "items", {"set", "A"}}}}.keepIn(kept);
        work.perform(store::recordDecisions(
            {{{"rules", "1"}, {Verdict::Rejected, quoting}}, {{"rules", "2"}, {Verdict::Rejected, kept}}}));
        work.decide("B", "E", Verdict::Accepted);
        requirements::Item edited = priced;
        edited.text = "bid";
        edited.components = {"Sales"};
        edited.fields = {{"owner", "Ada"}};
        work.perform(analyses::changeItem(edited));
        work.perform(analyses::setDeleted({{"set", "B"}}, true));

        const Scratch out;
        const QByteArray packed = bytesInZip(packInto(out, work, false));
        for (const char* words : {"apple tart", "Zenith", "Skunkworks", "81500"}) {
            QVERIFY2(!packed.contains(words), words);
        }
        QVERIFY(packed.contains("In 2 items, text that was deleted or replaced is left out"));
        const store::ProjectState there = unpacked(out.path("pack.zip"), out.path("there"));
        QCOMPARE(there.items->find({"set", "E"})->item, edited);
        QCOMPARE(there.history->judgementOn({"rules", "1"}).detail["records"].toString(), "a: B");
        QCOMPARE(there.history->judgementOn({"rules", "2"}).detail["records"].toString(), "a: A red apple pie");
    }

    void importingIntoAPackedProjectKeepsEditsAndMakesDeletedItemsRestorable() {
        ScratchProject work;
        work.perform(analyses::changeItem(itemOf("A", "pie")));
        work.perform(analyses::changeItem(itemOf("C", "apple")));
        work.perform(analyses::setDeleted({{"set", "B"}}, true));
        const Scratch out;
        const QString path = handover::PackArchive(packInto(out, work, false)).unpack(out.path("there"), Progress());
        work.file = std::make_unique<store::Project>(path, store::Project::Access::Write, Progress());
        work.import({.items = {{.key = {"set", "B"}, .fields = {{"priority", "high"}}}}});
        QVERIFY(errorOf([&] {
                    work.perform(analyses::setDeleted({{"set", "B"}}, false));
                }).contains("Import its file again"));

        const analyses::ImportSummary summary = work.import(
            {.items = {itemOf("A", "red apple pie"), itemOf("B", "red apple tart"), itemOf("C", "ripe apple")}});
        QCOMPARE(summary.replacedEdits, 1);
        QCOMPARE(work.textOf("A"), "pie");
        QCOMPARE(work.textOf("C"), "ripe apple");
        QVERIFY(work.state().items->find({"set", "B"})->deleted);
        work.perform(analyses::setDeleted({{"set", "B"}}, false));
        QCOMPARE(work.textOf("B"), "red apple tart");
        work.file.reset();
    }

    void snomedStaysBehindUnlessItIsAskedFor() {
        ScratchProject work;
        const QByteArray rows = "id\teffectiveTime\tactive\tmoduleId\tterm\n1\t20250131\t1\t2\tRye loaf\n";
        work.perform(store::setInputs("rf2", {inputAt("previous", work.folder.write("previous.txt", rows))}));
        work.perform(store::setInputs("rules", {inputAt("data", work.folder.write("renamed.tsv", rows))}));
        work.perform(store::recordDecisions(
            {{{"rf2", "20250131/change/100005"},
              {Verdict::Accepted,
               {{"label", "100005 |Rye loaf|"}, {"rows", QJsonArray{"new 116680003 777008"}}},
               {},
               "as 100005 |Rye loaf|"}},
             {{"rf2", "20250131/pin/100005/0/0/100022"},
              {Verdict::Accepted, {{analyses::labelDetail, "100005: id 100022 (Is a Rye loaf)"}}}},
             {{"rules", "1"}, {Verdict::Rejected, {{"rule", "r"}, {"records", "a: line 2 (term Rye loaf)"}}}},
             {{"rules", "3"}, {Verdict::Rejected, {{"rule", "r"}, {"rf2", true}, {"records", "Rye loaf"}}}},
             {{"rules", "2"},
              {Verdict::Rejected, {{"rule", "r"}, {"source", "release"}, {"records", "c: 100005 Rye loaf"}}}}}));
        const Scratch out;
        const QByteArray packed = bytesInZip(packInto(out, work, false));
        QVERIFY(!packed.contains("Rye") && !packed.contains("116680003 777008"));
        const store::ProjectState without = unpacked(out.path("pack.zip"), out.path("without"));
        QCOMPARE(without.history->entries().size(), 5);
        QCOMPARE(without.inputs["rf2"][0].checksum, work.state().inputs["rf2"][0].checksum);
        QVERIFY(contentOf(out.path("without/CONTENTS.txt")).contains("Left out:\n  previous.txt"));
        QVERIFY(previewMerge(work.state(), handover::OtherCopy(out.path("pack.zip"), Progress()), Progress())
                    .changesNothing);

        const store::ProjectState with = unpacked(packInto(out, work, true), out.path("with"));
        QVERIFY(!analyses::policyOf("rules")
                     .withoutLicensed(*work.state().history->current({"rules", "3"}), false)
                     .detail.contains("records"));
        QVERIFY(with.inputs["rf2"][0].path.contains("/with/inputs/"));
        QCOMPARE(with.history->entries()[0]->judgement.note, "as 100005 |Rye loaf|");
    }

    void noPasswordTravels() {
        ScratchProject work;
        const QString address = "https://ada:s3cret@cis.example.org/api";
        work.file->setSettings(
            "rf2", {{"ids", "https://cis.example.org/api#s3cret"}, {"user", "ada:s3cret"}, {"product", address}});
        work.file->setSettings("rule-texts", {{"functions", "f(a) = a.url == \"" + address + u'"'}});
        work.file->recordRun({.analysis = "rules", .settings = {{"from", QStringList{address}}}});
        work.perform(analyses::noteLinks({between("A", "B")}, "see " + address));
        work.perform(analyses::noteLinks({between("A", "B")}, "never mind"));
        work.perform(analyses::addItem(itemOf("E", "fails at http://example.org/?user=ada&password=s3cret")));
        work.perform(analyses::changeItem(itemOf("E", "reworded " + address)));
        work.decide("A", "E", Verdict::Accepted);
        work.perform(store::setInputs(
            "trace", {inputAt("original",
                              work.folder.write("edges.csv", QByteArray(1 << 20, '\n') + "a,b," + address.toUtf8()))}));
        QDir(work.folder.path(".")).mkpath("release");
        work.folder.write("release/sct2_Concept_Full_INT_20250131.txt", "id\n");
        const QByteArray configuration = "<config><idAssignment><pass>s3cret</pass></idAssignment></config>";
        work.folder.write("release/RunConfiguration.xml", configuration);
        work.folder.write("release/wide.xml",
                          QStringEncoder(QStringEncoder::Utf16LE)(QString::fromLatin1(configuration)));
        work.perform(store::setInputs(
            "rf2", {inputAt("previous", work.folder.path("release")),
                    inputAt("beta", zipOf(work.folder.path("beta.zip"), {{"run.xml", configuration}}))}));
        const Scratch out;
        QVERIFY(!bytesInZip(packInto(out, work, true)).contains("s3cret"));
        QCOMPARE(
            io::ZipArchive(out.path("pack.zip")).members(),
            QStringList({"CONTENTS.txt", "inputs/rf2/release/sct2_Concept_Full_INT_20250131.txt", "work.linkwright"}));
        const store::ProjectState state = unpacked(out.path("pack.zip"), out.path("opened"));
        QCOMPARE(state.inputs["rf2"][0].check(Progress()), Input::State::Same);
        QCOMPARE(analyses::Review::of(state)->counts().suspect, 0);
        QCOMPARE(state.settings["rf2"]["ids"], "https://cis.example.org/api");
    }

    void addressesLoseOnlyTheirPasswords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("masked");
        QTest::newRow("login") << "at ftp://ada:pw@host/x now" << "at ftp://ada:***@host/x now";
        QTest::newRow("signs") << "https://ada@example.org:p/w@1#\"@host" << "https://ada@example.org:***@host";
        QTest::newRow("no user") << "redis://:1234@host" << "redis://:***@host";
        QTest::newRow("query") << "http://h/?a=1&access_token=x&b=2" << "http://h/?a=1&access_token=***&b=2";
        QTest::newRow("jdbc") << "jdbc:sqlserver://h;Password=x" << "jdbc:sqlserver://h;Password=***";
        QTest::newRow("token") << "https://t0ken@host/a?v=1&sig=x" << "https://***@host/a?v=1&sig=***";
        QTest::newRow("code") << "http://host a.n>0&&a.pass==1 &token=2" << "http://host a.n>0&&a.pass==1 &token=2";
        QTest::newRow("port") << "http://host:80/ada@example.org" << "http://host:80/ada@example.org";
        QTest::newRow("user") << "ssh://git@host:22 a:b@c" << "ssh://git@host:22 a:b@c";
    }
    void addressesLoseOnlyTheirPasswords() {
        QFETCH(QString, text);
        QFETCH(QString, masked);
        QCOMPARE(withoutPasswords(text), masked);
        QCOMPARE(withoutPasswords(masked), masked);
    }

    void unpackingStaysInsideItsFolderAndLeavesNothingWhenItFails() {
        const ScratchProject work;
        const Scratch out;
        const QByteArray file = contentOf(work.path());
        const auto errorOfUnpacking = [&](const QString& zip) {
            return errorOf([&] { unpacked(zip, out.path("opened")); });
        };
        // A zip library may tidy a path as it writes it, so the dots go in afterwards.
        QByteArray bytes = contentOf(zipOf(out.path("a.zip"), {{"p.linkwright", file}, {"inputs/xx/xx/stray", "x"}}));
        QVERIFY(!errorOfUnpacking(out.write("a.zip", bytes.replace("/xx/xx/", "/../../"))).isEmpty());
        QVERIFY(errorOfUnpacking(zipOf(out.path("a.zip"), {{"readme", "x"}})).contains("is not a pack"));
        // Nor need it write a file that is also a folder.
        bytes = contentOf(zipOf(out.path("a.zip"), {{"p.linkwright", file}, {"inputs/a", "x"}, {"inputs/b/c", "x"}}));
        QVERIFY(!errorOfUnpacking(out.write("a.zip", bytes.replace("inputs/b/c", "inputs/a/c"))).isEmpty());
        bytes = contentOf(zipOf(out.path("a.zip"), {{"inputs/a", "x"}, {"p.linkwright", file}}));
        bytes[bytes.size() / 2] = char(~bytes[bytes.size() / 2]);
        QVERIFY(errorOfUnpacking(out.write("a.zip", bytes)).contains("damaged"));
        QCOMPARE(QDir(out.path(".")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"a.zip"});

        // The folder that a colleague zipped again, with whatever else lay in it.
        QCOMPARE(
            errorOfUnpacking(zipOf(out.path("a.zip"), {{"top/p.linkwright", file}, {"top/p.linkwright-journal", "x"}})),
            "");
        QCOMPARE(QDir(out.path("opened")).entryList(QDir::Files), QStringList{"p.linkwright"});
        QVERIFY(errorOfUnpacking(out.path("a.zip")).contains("already exists"));
    }
};

LW_REGISTER_TEST(PackTest)

} // namespace lw::test

#include "pack_test.moc"
