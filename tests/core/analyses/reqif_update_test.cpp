#include "core/engines/requirements/formats/output/export.h"
#include "core/io/zip/zip.h"
#include "tests/core/analyses/pump_project.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

namespace lw::test {

class ReqIfUpdateTest : public QObject {
    Q_OBJECT

    /// Writes the update, and returns its notes.
    static QString update(const PumpProject& work, const QString& original, const QString& out) {
        const auto result =
            analyses::requirementsAnalysis().resultOf(work.state(), {.onlyExport = "reqif-update"}, Progress());
        const QList<analyses::Export> exports = result->exports();
        const analyses::Export bound = std::ranges::find(exports, "reqif-update", &analyses::Export::name)
                                           ->into(work.folder.path(original), Progress());
        bound.write(work.folder.path(out), {}, Progress());
        return (bound.notes + bound.gaps).join(u' ');
    }
    static QStringList relationsIn(const QString& path) {
        return mapped(requirements::readFiles({path}, {}, Progress()).links, [](const requirements::LinkRecord& link) {
            return QStringList{link.from, link.type.name(), link.to}.join(u' ');
        });
    }
    /// Returns whether the first text turns into the second by insertions alone.
    static bool growsInto(const QByteArray& original, const QByteArray& updated) {
        qsizetype at = 0;
        return std::ranges::all_of(original, [&](char byte) { return (at = updated.indexOf(byte, at) + 1) > 0; });
    }

private slots:
    void onlyTheNewRelationsAreAdded() {
        PumpProject work;
        work.settle("D4", "N4", Verdict::Accepted, "satisfies");
        work.settle("D5", "N1", Verdict::Accepted, "prüft <\"&>");
        work.settle("D5", "N2", Verdict::Rejected);
        work.perform(analyses::acceptAs({.link = {work.ends("D1", "N1"), requirements::LinkType::refines()}}));
        QCOMPARE(update(work, "pump.reqif", "updated.reqif"),
                 "2 relations are added to the original. The original has no type of relation called \"prüft <\"&>\", "
                 "so that type is added. Your tool may ask what to map it to.");
        const QByteArray updated = contentOf(work.folder.path("updated.reqif"));
        const QRegularExpression added(R"(<(SPEC-RELATION(?:-TYPE)?) IDENTIFIER=.linkwright\..*?</\1>\n)");
        QCOMPARE(QString::fromUtf8(updated).remove(added).toUtf8(), reqIfOf(pumpModules()));
        QCOMPARE(updated.count("<SPEC-RELATION-TYPE "), 2);
        QCOMPARE(relationsIn(work.folder.path("updated.reqif")).mid(3),
                 QStringList({"_xD4 satisfies _xN4", "_xD5 prüft <\"&> _xN1"}));

        const store::ProjectState before = work.state();
        work.takeFile("updated.reqif", updated);
        QCOMPARE(work.state().history, before.history);
        QCOMPARE(work.state().items->rows(), before.items->rows());
        update(work, "updated.reqif", "again.reqif");
        QCOMPARE(contentOf(work.folder.path("again.reqif")), updated);
    }

    void relationsThatWereRejectedOrClearedAreNamed() {
        PumpProject work;
        work.settle("D1", "N1", Verdict::Rejected);
        work.settle("D2", "N2", Verdict::Undecided);
        work.settle("D5", "N2", Verdict::Rejected);
        const QString notes = update(work, "pump.reqif", "updated.reqif");
        QVERIFY2(notes.contains("still has 2 links") && notes.endsWith("D1 satisfies N1; D2 satisfies N2."),
                 qPrintable(notes));
    }

    void anySpellingOfTheOriginalIsKept_data() {
        QTest::addColumn<QByteArray>("original");
        const QByteArray plain = reqIfOf(withoutLines(pumpModules(), {"D1>", "D2>", "D3>"}));
        const QByteArray empty = "<SPEC-RELATIONS></SPEC-RELATIONS>";
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                .encode(QString::fromUtf8(plain).replace("iron", "\u3c3c"));
        };
        QTest::newRow("no element for relations") << QByteArray(plain).replace(empty, "");
        QTest::newRow("an empty tag") << QByteArray(plain).replace(empty, "<SPEC-RELATIONS />");
        QTest::newRow("a comment") << QByteArray(plain).replace(empty,
                                                                QByteArray("<!-- </SPEC-RELATIONS> it's -->" + empty));
        QTest::newRow("a prefix") << QString::fromUtf8(plain)
                                         .replace(QRegularExpression("<(/?)(?=[A-Z])"), "<\\1r:")
                                         .replace("xmlns=", "xmlns:r=")
                                         .toUtf8();
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    }

    void anySpellingOfTheOriginalIsKept() {
        QFETCH(QByteArray, original);
        PumpProject work;
        work.folder.write("original.reqif", original);
        update(work, "original.reqif", "updated.reqif");
        QCOMPARE(relationsIn(work.folder.path("updated.reqif")), relationsIn(work.folder.path("pump.reqif")));
        QVERIFY(growsInto(original, contentOf(work.folder.path("updated.reqif"))));
    }

    void anArchiveKeepsItsOtherMembers() {
        PumpProject work;
        const QByteArray needs = reqIfOf(withoutLines(pumpModules(), {"=D", "#H3", "D"}));
        const QByteArray design = reqIfOf(withoutLines(pumpModules(), {"=N", "#H1", "#H2", "N"}));
        work.folder.write("both.reqifz",
                          zipOf({{"a/needs.reqif", needs}, {"design.reqif", design}, {"a/pump.png", "\x89PNG"}}));
        work.settle("D4", "N4", Verdict::Accepted);
        update(work, "both.reqifz", "updated.reqifz");
        io::ZipArchive zip(work.folder.path("updated.reqifz"));
        QHash<QString, QByteArray> members;
        for (const QString& member : zip.members()) {
            zip.read(member, [&](QIODevice& input) { members.insert(member, input.readAll()); });
        }
        QCOMPARE(members.size(), 3);
        QCOMPARE(members["a/needs.reqif"], needs);
        QCOMPARE(members["a/pump.png"], "\x89PNG");
        QCOMPARE(relationsIn(zip.path()).mid(3), QStringList{"_xD4 refines _xN4"});
        QVERIFY(errorOf([&] { update(work, "both.reqifz", "updated.reqif"); }).contains(".reqifz"));
    }

    void whatWasRemovedUpstreamDoesNotComeBackUnasked() {
        PumpProject work;
        work.take("later.reqif", laterPumpModules());
        work.takeFile("tests.csv", "id,text\nT1,Run the pump dry\n");
        work.settle("T1", "N2", Verdict::Accepted, "verifies");
        QCOMPARE(
            update(work, "later.reqif", "updated.reqif"),
            "0 relations are added to the original. 1 accepted link is left out, because the original lacks an end. "
            "1 suspect link is left out until you decide again.");
        work.settle("D3", "N3", Verdict::Accepted);
        update(work, "later.reqif", "updated.reqif");
        QCOMPARE(relationsIn(work.folder.path("updated.reqif")),
                 QStringList({"_xD1 satisfies _xN1", "_xD3 satisfies _xN3"}));
    }

    void aWrongOriginalIsRefused() {
        PumpProject work;
        work.folder.write("other.reqif", reqIfOf("=Other\nZ1 The door shall close."));
        work.folder.write("table.csv", "id,text\nN1,Pump\n");
        QVERIFY(errorOf([&] { update(work, "other.reqif", "out.reqif"); }).contains("none of the project's items"));
        QVERIFY(errorOf([&] { update(work, "table.csv", "out.reqif"); }).contains("is not ReqIF"));
        QVERIFY(!errorOf([&] { update(work, "pump.reqif", "pump.reqif"); }).isEmpty());
        QVERIFY(!QFileInfo::exists(work.folder.path("out.reqif")));
    }

    void aNewReqIfHasBothIdsWhicheverWasChosen() {
        const PumpProject work;
        for (const QVariantMap& mapping : {QVariantMap(), QVariantMap{{keys::id, "ReqIF.ForeignID"}}}) {
            const requirements::Contents read =
                requirements::readFiles({work.folder.path("pump.reqif")}, mapping, Progress());
            requirements::writeExport(work.folder.path("new.reqif"),
                                      {.subject = requirements::Export::Subject::Decisions,
                                       .items = std::make_shared<requirements::ItemSet>(read.items),
                                       .linkCount = 1,
                                       .link = [&](qsizetype) { return read.links.front(); }},
                                      Progress());
            const requirements::Item first =
                requirements::readFiles({work.folder.path("new.reqif")}, {}, Progress()).items.at(0);
            QCOMPARE(first.key.id, "_xD1");
            QCOMPARE(first.field(requirements::ownFields::foreignId), "D1");
        }
    }

    void aTitleAloneIsNoHeadingWhereRequirementsHaveTitles() {
        PumpProject work;
        work.undo();
        work.take("titled.reqif",
                  "=Polar\nP1 It shall hum.|ReqIF.ChapterName=Humming\nP2 |ReqIF.ChapterName=Quiet start\n"
                  "#H1 Noise\nP3 It shall purr.|ReqIF.ChapterName=Purring");
        QCOMPARE(work.outline(), "P1 P2 P3");
        QCOMPARE(work.item("P3").sectionPath(), QStringList{"Noise"});
    }

    void sectionsNestWhereverAnEntryNamesItsObject() {
        PumpProject work;
        work.undo();
        const QByteArray first = "<OBJECT><SPEC-OBJECT-REF>_xH1</SPEC-OBJECT-REF></OBJECT>";
        const QByteArray end = "</CHILDREN></SPEC-HIERARCHY>";
        work.takeFile("nested.reqif", reqIfOf("=Needs\n#H1 Outer\nN1 It shall hum.\n#H2 Inner\nN2 It shall purr.")
                                          .replace(first, "")
                                          .replace(QByteArray(end + "<SPEC-HIERARCHY"), "<SPEC-HIERARCHY")
                                          .replace(end, QByteArray(end + "</CHILDREN>" + first + "</SPEC-HIERARCHY>")));
        QCOMPARE(work.item("N1").sectionPath(), QStringList{"Outer"});
        QCOMPARE(work.item("N2").sectionPath(), QStringList({"Outer", "Inner"}));
    }
};

LW_REGISTER_TEST(ReqIfUpdateTest)

} // namespace lw::test

#include "reqif_update_test.moc"
