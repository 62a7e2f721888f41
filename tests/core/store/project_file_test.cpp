#include "core/analyses/requirements/review/item_edits.h"
#include "core/store/project_file.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <filesystem>

namespace lw::test {

class ProjectFileTest : public QObject {
    Q_OBJECT

    using Access = store::Project::Access;

private slots:
    void aLockThatNobodyHoldsIsTakenOver() {
        ScratchProject work;
        const QByteArray ofLivingProgram = contentOf(work.path() + ".lock");
        // As a kill leaves it before it is filled, and as a folder has it that was copied while it was open.
        for (const QByteArray& lock : {QByteArray(), ofLivingProgram}) {
            work.file.reset();
            work.folder.write("work.linkwright.lock", lock);
            work.reopen();
            QCOMPARE(work.state().readOnlyReason, "");
        }
    }

    void anotherComputersLockIsRespectedAndNamed() {
        ScratchProject work;
        work.file.reset();
        work.folder.write("work.linkwright.lock", "1\nlinkwright\nelsewhere\n");
        work.reopen();
        QCOMPARE(work.state().readOnlyReason, "The project is open on the computer elsewhere. If you are sure that it "
                                              "is closed there, delete work.linkwright.lock.");
    }

    void ofTwoWritersThroughAHardLinkTheLaterOneStops() {
        ScratchProject work;
        const QString link = work.folder.path("link.linkwright");
        std::filesystem::create_hard_link(work.path().toStdString(), link.toStdString());
        store::Project second(link, Access::Write, Progress());
        work.decide("A", "B", Verdict::Accepted);
        const store::Edit edit = analyses::setDeleted({{"set", "D"}}, true);
        QVERIFY(errorOf([&] { second.perform({}, edit, Progress()); }).contains("Another program has changed"));
        work.decide("C", "D", Verdict::Accepted);
        work.reopen();
        QCOMPARE(work.clusters(), "AB CD");
    }

    void aReplacedFileIsLeftAloneAndTheWorkCanBeSaved() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        QFile::remove(work.path());
        work.folder.write("work.linkwright", "another's");
        QVERIFY(errorOf([&] { work.undo(); }).contains("moved, replaced or deleted"));
        work.file->saveAs(work.folder.path("rescued.linkwright"));
        QCOMPARE(work.clusters(), "AB C D");
        QCOMPARE(contentOf(work.path()), "another's");
    }

    void savingADeletedProjectUnderItsOwnNameWritesIt() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        QFile::remove(work.path());
        work.file->saveAs(work.path());
        work.reopen();
        QCOMPARE(work.clusters(), "AB C D");
    }

    void aNewProjectThatDoesNotFitLeavesNothing() {
        const Scratch folder;
        for (const rlim_t room : {0, 5000}) {
            const FullDisk full(room);
            const QString error =
                errorOf([&] { const store::Project made(folder.path("new.linkwright"), Access::Create, Progress()); });
            QVERIFY2(error.contains("full"), qPrintable(error));
            QCOMPARE(folder.files() + draftsIn(folder.path({})), QStringList());
        }
    }

    void aCopyKeepsItsInputsRelativeToItsOwnFolder() {
        ScratchProject work;
        work.perform(store::setInputs("rules", {{.role = "data", .path = work.folder.write("data.txt", "x")}}));
        QDir().mkpath(work.folder.path("below"));
        for (const auto& [name, relative] : {std::pair("copy", "data.txt"), std::pair("below/copy", "../data.txt")}) {
            copyProjectFile(store::Database(work.path()), work.folder.path(name), store::IfItExists::Refuse);
            QCOMPARE(store::Database(work.folder.path(name)).run("SELECT relative_path FROM inputs").toString(),
                     relative);
        }
    }
};

LW_REGISTER_TEST(ProjectFileTest)

} // namespace lw::test

#include "project_file_test.moc"
