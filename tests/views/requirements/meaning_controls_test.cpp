#include "core/analyses/requirements/search/meaning_settings.h"
#include "tests/core/engines/requirements/meaning/mock_embeddings.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"

#include <QApplication>
#include <QMessageBox>
#include <QTest>

namespace lw::test {
namespace {

struct MeaningWindow : SmallSetWindow {
    MeaningWindow() { isolateEmbeddings(home.path("cache")); }

    void enter(const QString& field, const QString& text) {
        auto& line = user.find<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        user.type(text);
        user.press("Return");
    }
    void name(const QString& address) {
        enter(keys::embeddings, address);
        enter(keys::embeddingModel, "mini");
    }
    /// The button may lie below the part of the settings that is in view.
    QString pressButton() {
        auto& button = user.find<QAbstractButton>("connectEmbeddings");
        button.click();
        user.settle();
        return button.text();
    }
    QString warnings() { return user.tab().findChild<QLabel*>("warnings")->text(); }

    MockEmbeddings server;
};

} // namespace

class MeaningControlsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsSentUntilTheUserConnects() {
        MeaningWindow w;
        w.name(w.server.address());
        QVERIFY2(w.warnings().contains("6 items have no cached vector"), qPrintable(w.warnings()));
        QVERIFY(w.server.heard().isEmpty());
        QCOMPARE(w.pressButton(), "Disconnect");
        QCOMPARE(w.server.texts().size(), 6);
        QCOMPARE(w.warnings(), "");

        w.user.drop({w.home.write("more.csv", "id,text\nG,Docks report faults\n")});
        w.user.click("confirm");
        QCOMPARE(w.server.texts().mid(6), QStringList{"Docks report faults"});
        QCOMPARE(w.pressButton(), "Connect");
        QCOMPARE(w.warnings(), "");
        w.user.drop({w.home.write("last.csv", "id,text\nH,Tyres are checked weekly\n")});
        w.user.click("confirm");
        QVERIFY(w.warnings().contains("1 item has no cached vector"));
        QCOMPARE(w.server.texts().size(), 7);
    }

    void anAgreementEndsWithTheProjectAndWithTheAddress() {
        MeaningWindow w;
        w.name(w.server.address());
        QCOMPARE(w.pressButton(), "Disconnect");
        w.enter(keys::embeddings, w.server.address() + "/v1");
        w.enter(keys::embeddings, w.server.address());
        QCOMPARE(w.pressButton(), "Disconnect");

        const QString copy = w.home.path("copy.linkwright");
        QVERIFY(QFile::copy(w.user.state().path, copy));
        isolateEmbeddings(w.home.path("empty-cache"));
        w.user.workspace().open(copy, store::Project::Access::Write);
        w.user.settle();
        QCOMPARE(w.user.state().path, copy);
        QVERIFY(w.warnings().contains("6 items have no cached vector"));
        QCOMPARE(w.server.heard().size(), 1);
    }

    void anotherComputerIsAskedAbout() {
        MeaningWindow w;
        w.name(w.server.addressBeyondLoopback());
        w.pressButton();
        auto& question = w.user.find<QMessageBox>();
        QVERIFY(question.text().contains("texts of this project's items will be sent to 0.0.0.0"));
        w.user.press("Return");
        QVERIFY(!QApplication::activeModalWidget() && w.server.heard().isEmpty());
        w.pressButton();
        w.user.click("agree");
        QCOMPARE(w.server.texts().size(), 6);
    }

    void aFailureIsSaidAndTheQueueStays() {
        MeaningWindow w;
        const QList<QStringList> before = Driver::cellsOf(w.user.tab().list());
        w.server.behave({.key = "sesame"});
        w.name(w.server.address());
        QCOMPARE(w.pressButton(), "Connect");
        QVERIFY(w.warnings().contains("LINKWRIGHT_EMBEDDINGS_KEY"));
        QCOMPARE(Driver::cellsOf(w.user.tab().list()), before);
        w.server.behave({});
        QCOMPARE(w.pressButton(), "Disconnect");
        QCOMPARE(w.warnings(), "");
    }

    void anAddressWithASecretIsNotStored() {
        MeaningWindow w;
        w.name(w.server.address() + "/?key=sesame");
        QVERIFY(w.user.text("embeddingsStatus").contains("must not contain"));
        QVERIFY(!w.user.find<QAbstractButton>("connectEmbeddings").isEnabled());
        QVERIFY(!contentOf(w.user.state().path).contains("sesame"));
    }
};

LW_REGISTER_TEST(MeaningControlsTest)

} // namespace lw::test

#include "meaning_controls_test.moc"
