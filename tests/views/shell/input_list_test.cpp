#include "core/analyses/bridges/bridged_analyses.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/shell/input_list.h"

#include <QSignalSpy>
#include <QTest>

namespace lw::test {

class InputListTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedInputIsAnnouncedAndAMovedOneLocated() {
        const Home home;
        Driver user;
        auto* list = new views::InputList(user.workspace(), analyses::rulesAnalysis());
        list->setParent(&user.window());
        list->setGeometry(0, 0, 300, 200);
        list->show();
        const QSignalSpy warnings(list, &views::InputList::warning);
        const auto reopen = [&] {
            const QString path = user.state().path;
            user.press("Ctrl+N");
            user.drop({path});
        };
        user.click("addInput");
        user.chooseInMenu({"data"});
        user.chooseFile(home.write("data.txt", "one"));

        home.write("data.txt", "two");
        reopen();
        QVERIFY(warnings.last().first().toString().contains("data.txt has changed"));
        user.click("mend");
        QCOMPARE(warnings.last().first().toString(), "");

        QVERIFY(QFile::rename(home.path("data.txt"), home.path("moved.txt")));
        reopen();
        QVERIFY(warnings.last().first().toString().contains("data.txt is no longer there"));
        user.click("mend");
        user.chooseFile(home.path("moved.txt"));
        QCOMPARE(user.state().inputs["rules"].size(), 1);
        QCOMPARE(user.state().inputs["rules"].first().path, home.path("moved.txt"));
    }
};

LW_REGISTER_TEST(InputListTest)

} // namespace lw::test

#include "input_list_test.moc"
