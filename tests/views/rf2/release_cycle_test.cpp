#include "core/analyses/rf2/release_cycle.h"
#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/ids/mock_id_service.h"
#include "tests/core/engines/rf2/packages.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"

#include <QTest>

namespace lw::test {

/// Takes an extension through an upgrade and two releases in the real window.
class ReleaseCycleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Driver> m_user;

    Driver& user() { return *m_user; }
    QString banner() { return user().tab().banner().message(); }

    void importFiles(const QStringList& paths) {
        user().drop(paths);
        user().click("confirm");
    }

    void fill(const QString& field, const QString& text) {
        auto& line = user().find<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        user().type(text);
        user().press("Tab");
    }

    QStringList inputs() {
        return mapped(user().state().inputs["rf2"],
                      [](const store::Input& input) { return input.role + u' ' + QFileInfo(input.path).fileName(); });
    }

    QStringList column(const QString& key) {
        return mapped(Driver::cellsOf(user().tab().list(), {key}), [](const QStringList& row) { return row.front(); });
    }

    QString classified(const QString& date, const QStringList& changes) const {
        return m_home->write("sct2_Relationship_Delta_Classification_" + date + ".txt", relationshipFileOf(changes));
    }

    void write(const QString& date, const QString& service) {
        user().click("writeRelease");
        user().choose("id-kind", "service");
        user().choose("package", "extension");
        fill("address", service);
        fill("date", date);
        fill("user", "ann");
        fill("password", "s3cret");
        fill("folder", m_home->path("out"));
        user().click("confirm");
    }

    void publish() {
        user().click("publishIds");
        fill("password", "s3cret");
        user().click("confirm");
    }

private slots:
    void init() {
        m_home = std::make_unique<Home>();
        m_user = std::make_unique<Driver>();
    }

    void cleanup() {
        m_user.reset();
        m_home.reset();
    }

    void anExtensionIsUpgradedAndReleasedTwice() {
        const MockIdService mock;
        const QString name = "SnomedCT_ManagedServiceXX_PRODUCTION_XX9999999_%1T120000Z.zip";
        importFiles({oldBase().zip(*m_home, "old.zip"), extension().zip(*m_home, name.arg("20240301"))});
        importFiles({newBase().zip(*m_home, "new.zip")});
        QCOMPARE(inputs(), (QStringList{"previous " + name.arg("20240301"), "base new.zip"}));
        QCOMPARE(column("relationship"),
                 (QStringList{"Pasty → IsA → Pie", "Bun → MadeOf → Flour", "Roll → IsA → Bun"}));
        QVERIFY(user().text("summary").endsWith("Replaced by: 880003006 |Tart|"));

        importFiles({classified("20240820", {"29999999122 - 0 - Pasty Pie 0 IsA", "- - 1 - Pasty Tart 0 IsA",
                                             "- - 1 - Scone Flour 1 MadeOf"}),
                     nextOfExtension("20240901", "20240701").unpacked(*m_home, "september")});
        QCOMPARE(column("concept").size(), 3);
        user().click("Upgrade");
        QCOMPARE(column("change"), (QStringList{"Inactivated", "Unchanged", "Inactivated"}));
        user().click("Changed concepts");
        user().press("A");
        user().press("N");
        user().type("Seen in September");
        user().press("Return");
        write("20240901", mock.address());
        QVERIFY2(banner().contains("Assigned 2 new ids."), qPrintable(banner()));
        publish();
        QCOMPARE(banner(), "Marked 2 ids as published.");
        user().click("startNextRelease");
        QVERIFY2(user().text("signOff").contains("2 of 2 new ids published") &&
                     user().text("signOff").contains("1 concept loses ancestors") &&
                     user().text("signOff").contains("2 of 3 changed concepts not reviewed"),
                 qPrintable(user().text("signOff")));
        user().click("confirm");
        QCOMPARE(inputs(), (QStringList{"base new.zip", "previous " + name.arg("20240901")}));

        importFiles({classified("20250220", {"- - 1 - Scone Pasty 0 IsA"}),
                     nextOfExtension("20250301", "20240701", nextOfExtension("20240901", "20240701"))
                         .unpacked(*m_home, "march")});
        user().press("A");
        write("20250301", mock.address());
        QVERIFY2(banner().contains("Assigned 1 new id"), qPrintable(banner()));
        publish();
        QCOMPARE(banner(), "Marked 1 id as published. 2 ids were published already.");
        QCOMPARE(mock.states.values(), QStringList(3, "Published"));
        QVERIFY(contentOf(m_home->path("out/sign-off_extension_20250301.json")).contains("\"published_ids\": 1"));
        QCOMPARE(rowsIn(m_home->path("out/" + name.arg("20250301")), "Delta").value(0).section(u' ', 2),
                 "1 SECOND Scone Pasty 0 IsA");

        const QString project = user().state().path;
        m_user.reset();
        const QStringList packages{name.arg("20240301"), "out/" + name.arg("20240901"), "out/" + name.arg("20250301")};
        for (const QStringList& pair : {packages.first(2), packages.last(2), packages.last(2) << "--base" << "new.zip",
                                        packages.first(2) << "--base" << "old.zip" << "--base" << "new.zip"}) {
            const ProgramRun compared =
                runCli(*m_home, QStringList{"compare", "--out", "-", "--fail-on-findings"} + pair);
            QVERIFY2(compared.status == 0, qPrintable(compared.errors));
        }
        const QString report = runCli(*m_home, {"report", "--project", project, "--out", "-"}).output;
        QCOMPARE(report.count("After the release of"), 1);
        QVERIFY(!report.contains("Seen in September") && report.contains("1 of 1 new id published"));
    }

    void aRejectionOutlastsANewerBase() {
        importFiles({oldBase().zip(*m_home, "old.zip"), extension().zip(*m_home, "ext.zip"),
                     classified("20240820", {"- - 1 - Scone Bun 0 IsA"})});
        user().press("R");
        importFiles({newBase().zip(*m_home, "new.zip")});
        user().click("Rejected");
        QCOMPARE(column("concept"), QStringList{idOf("Scone")});
    }

    void descendantsAreCountedWhenTheClassifiersOutputComesLater() {
        importFiles({oldBase().zip(*m_home, "old.zip"), extension().zip(*m_home, "ext.zip")});
        importFiles({classified("20240820", {"- - 1 - Pie Bun 0 IsA"})});
        QVERIFY(std::ranges::any_of(user().tab().findChildren<QAbstractButton*>(), [](const QAbstractButton* count) {
            return count->text() == u"With descendants 2" && count->isVisible() && count->isChecked();
        }));
    }

    void anErrorOfThePackageIsListedAndCanBeWaived() {
        importFiles(
            {oldBase().zip(*m_home, "old.zip"), extension().zip(*m_home, "ext.zip"),
             classified("20240820", {"- - 1 - Scone Bun 0 IsA"}),
             Package{.edition = "XX9999999", .date = "20240901", .replacements = {"a2 - 1 MAIN Pie Tart"}}.unpacked(
                 *m_home, "next")});
        user().click("writeRelease");
        user().choose("id-kind", "counter:");
        fill("first-item", "5000");
        fill("date", "20240901");
        fill("folder", m_home->path("out"));
        // The click takes the focus from a field whose change starts another run.
        user().find<QLineEdit>("namespace").setFocus();
        user().type("9999999");
        user().click("confirm");
        QVERIFY2(banner().contains("1 row has no effectiveTime"), qPrintable(banner()));
        user().click("Findings");
        for (int file = 0; file < 2; ++file) {
            user().press("A");
            user().type("Agreed");
            user().press("Return");
        }
        QCOMPARE(column("severity"), (QStringList{"Waived", "Waived", "Warning"}));
        user().click("writeRelease");
        user().click("confirm");
        QCOMPARE(analyses::releaseToContinue(user().state()).signOff.waivers.at(0).findings, 2);
    }

    void aRunConfigurationOpensWithItsFilesAndDate() {
        m_home->write("previous.txt", relationshipFileOf(oldBase().relationships));
        m_home->write("current.txt", relationshipFileOf(oldBase().relationships.first(9)));
        importFiles({m_home->write("RunConfiguration.xml", R"(<params><release_date>20240901</release_date>
            <current_inferred_relationship_snapshot_files><file>current.txt</file>
            </current_inferred_relationship_snapshot_files><previous_inferred_relationship_snapshot_files>
            <file>previous.txt</file></previous_inferred_relationship_snapshot_files></params>)")});
        QCOMPARE(inputs(), (QStringList{"previous previous.txt", "current current.txt"}));
        QCOMPARE(column("concept"), QStringList{idOf("Bun")});
        user().click("writeRelease");
        QCOMPARE(user().find<QLineEdit>("date").text(), "20240901");
    }
};

LW_REGISTER_TEST(ReleaseCycleTest)

} // namespace lw::test

#include "release_cycle_test.moc"
