#include "tests/support/registry.h"
#include "tests/views/trace/trace_window.h"
#include "views/widgets/table/filter_field.h"

#include <QTest>

namespace lw::test {
namespace {

/// Of the 30 functions of shop, ten stay, eleven move to shop.cart and nine to shop.till.
QByteArray shopGraph(bool isSplit) {
    QByteArray text = "digraph {";
    for (int node = 0; node < 30; ++node) {
        const QByteArray module = !isSplit || node < 10 ? "shop" : (node < 21 ? "shop.cart" : "shop.till");
        text += " \"" + module + ".f" + char('a' + node / 10) + char('a' + node % 10) +
                "\" [size=" + QByteArray::number(node) + (node % 2 == 0 ? ", team=even]" : ", team=odd]");
    }
    return text + '}';
}

struct SplitShop {
    Home home;
    Driver user{{home.write("v1.dot", shopGraph(false)), home.write("v2.dot", shopGraph(true))}};

    SplitShop() { user.click("confirm"); }
    views::ChangeView& view() { return user.find<views::ChangeView>(); }
};

} // namespace

class ChangePictureTest : public QObject {
    Q_OBJECT

private slots:
    void aModuleOpensOnAClickAndClosesAgain() {
        SplitShop w;
        const QStringList modules{"shop", "shop.cart", "shop.till"};
        QCOMPARE(captionsInPicture(w.user), modules);
        QCOMPARE(w.view().scene()->spots.front().detail, "20 moved out");
        w.user.click(w.view(), placeInPicture(w.user, "shop.till"));
        QCOMPARE(captionsInPicture(w.user).size(), 9);
        QCOMPARE(w.user.text("pictureLine"), "In shop.till.");
        w.user.click(w.view(), placeInPicture(w.user, "fcb"));
        QCOMPARE(w.user.tab().list().rows()->cell(*w.user.tab().list().currentRow(), 3), "shop.till.fcb");
        w.user.press("A");
        QCOMPARE(captionsInPicture(w.user).size(), 9);
        w.user.click("closeGroup");
        QCOMPARE(captionsInPicture(w.user), modules);
    }

    void theKeysOpenAndCloseAGroup() {
        SplitShop w;
        w.view().setFocus();
        w.user.press("Right");
        w.user.press("Return");
        QCOMPARE(w.user.text("pictureLine"), "In shop.cart.");
        w.user.press("Backspace");
        QCOMPARE(captionsInPicture(w.user).size(), 3);
    }

    void aGroupOfAnyAttributeLeadsToItsRows() {
        SplitShop w;
        w.user.rightClick(w.view(), placeInPicture(w.user, "shop.cart"));
        w.user.chooseInMenu({"List Its Nodes"});
        QCOMPARE(w.user.tab().list().shownRows().size(), 11U);
        w.user.tab().list().clearFilter();
        w.user.choose("folding", "Fold by team");
        QCOMPARE(captionsInPicture(w.user), (QStringList{"even", "odd"}));
        w.user.rightClick(w.view(), placeInPicture(w.user, "odd"));
        w.user.chooseInMenu({"List Its Nodes"});
        QCOMPARE(w.user.tab().list().shownRows().size(), 15U);
        w.user.exportAs("picture-of-the-changes", w.home.path("changes.png"));
        QVERIFY(contentOf(w.home.path("changes.png")).startsWith("\x89PNG"));
    }

    void aCountListsItsChange() {
        SplitShop w;
        w.user.click("Moved");
        QCOMPARE(Driver::cellsOf(w.user.tab().list(), {"change", "label", "move"}).back(),
                 (QStringList{"Moved", "Matched", "shop → shop.till"}));
        QCOMPARE(w.user.tab().list().shownRows().size(), 20U);
    }
};

LW_REGISTER_TEST(ChangePictureTest)

} // namespace lw::test

#include "change_picture_test.moc"
