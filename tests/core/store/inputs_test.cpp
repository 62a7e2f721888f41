#include "core/analyses/trace/trace_analysis.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

class InputsTest : public QObject {
    Q_OBJECT

    using State = store::Input::State;

private slots:
    void itemsAreNoGraphsTruthWhateverTheirFileIsCalled() {
        const Scratch folder;
        const QString links = folder.write("links.csv", "from,to\nA,B\n");
        QVERIFY(analyses::areGraphTables({links, folder.write("mapping.csv", "old,new\nA,B\n")}));
        QVERIFY(!analyses::areGraphTables(
            {links, folder.write("field-mapping.csv", "id,name,text\nA,Map,Maps a field\n")}));
    }

    void aChangedOrMissingFileIsNoticed() {
        const Scratch folder;
        const store::Input file = store::Input::at("data", folder.write("data.txt", "abc"), Progress());
        const store::Input all = store::Input::at("data", folder.path({}), Progress());
        QCOMPARE(file.checksum, "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
        QCOMPARE(file.check(Progress()), State::Same);
        folder.write("data.txt", "abd");
        QCOMPARE(file.check(Progress()), State::Changed);
        QCOMPARE(all.check(Progress()), State::Changed);
        QFile::remove(file.path);
        QCOMPARE(file.check(Progress()), State::Missing);
    }

    void aProjectMovesWithItsInputsOrWithout() {
        ScratchProject work;
        const QString data = work.folder.write("data.txt", "abc");
        work.perform(store::setInputs("rules", {store::Input::at("data", data, Progress())}));
        const Scratch elsewhere;
        const auto foundFrom = [](const QString& path) {
            return store::Project(path, store::Project::Access::Read, Progress()).state().inputs["rules"].first().path;
        };
        const QString moved = elsewhere.write("moved.linkwright", contentOf(work.path()));
        QCOMPARE(foundFrom(moved), data);
        const QString movedData = elsewhere.write("data.txt", "abc");
        QCOMPARE(foundFrom(moved), movedData);

        work.file->saveAs(elsewhere.path("saved.linkwright"));
        QCOMPARE(foundFrom(elsewhere.path("saved.linkwright")), data);
        work.undo();
        QVERIFY(work.state().inputs.isEmpty());
    }
};

LW_REGISTER_TEST(InputsTest)

} // namespace lw::test

#include "inputs_test.moc"
