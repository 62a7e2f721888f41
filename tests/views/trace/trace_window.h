#pragma once

#include "tests/views/support/driver.h"
#include "views/trace/change_view.h"
#include "views/trace/series_chart.h"

#include <QTabBar>

namespace lw::test {

/// Returns the captions in the picture of the changes, sorted.
inline QStringList captionsInPicture(Driver& user) {
    QStringList captions = mapped(user.find<views::ChangeView>().scene()->spots, &views::ChangeScene::Spot::caption);
    captions.sort();
    return captions;
}

/// Throws Error unless the picture of the changes has a node or group with this caption.
inline QPoint placeInPicture(Driver& user, const QString& caption) {
    for (const views::ChangeScene::Spot& spot : user.find<views::ChangeView>().scene()->spots) {
        if (spot.caption == caption) {
            return spot.centre.toPoint();
        }
    }
    throw Error("The picture has no " + caption + " among " + captionsInPicture(user).join(u' '));
}

/// Two versions in which a and b cannot be told apart. In truth a became q; the first guess is p.
struct TraceWindow {
    static constexpr auto before = "digraph { h[v=1] m[v=2] g[v=3] z[v=4] w[v=6] h->m m->g g->z h->g z->w h->a h->b }";

    Home home;
    Driver user{
        {home.write("before.dot", before),
         home.write("after.dot", "digraph { k[v=1] n[v=9] j[v=3] y[v=4] u[v=6] k->n n->j j->y k->j y->u k->p k->q }"),
         home.write("truth.csv", "original,perturbed\nh,k\nm,n\ng,j\nz,y\nw,u\na,q\nb,p\n")}};

    TraceWindow() { user.click("confirm"); }

    /// The verdict, label and both sides of the row for this original node.
    QString rowOf(const QString& original) {
        for (const QStringList& cells : Driver::cellsOf(user.tab().list(), {"verdict", "label", "old", "new"})) {
            if (cells[2] == original) {
                return cells.first(4).join(u' ').trimmed();
            }
        }
        return {};
    }

    void pairWith(const QString& id) {
        user.find<QLineEdit>("otherId").setFocus();
        user.type(id);
        user.press("Return");
    }

    void showPicture(const QString& title) {
        auto& tabs = user.find<QTabBar>("Picture");
        for (int page = 0; page < tabs.count(); ++page) {
            if (tabs.tabText(page) == title) {
                tabs.setCurrentIndex(page);
                user.settle();
                return;
            }
        }
        throw Error("There is no picture " + title);
    }

    const views::ChartData& chart() { return user.find<views::SeriesChart>().data(); }
};

} // namespace lw::test
