#pragma once

#include "core/base/tr.h"
#include "views/widgets/stage.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QWidget>

namespace lw::views {

/// A tab's headline counts. Each is a button that narrows the list to what it counts. The stages of the review
/// come first and the tab's own counts after them, or below them where they do not fit.
class CountBar : public QWidget {
    Q_OBJECT

public:
    struct Count {
        QString label;
        QString help;
        Mark mark = Mark::None;
        /// It is worth room only when it is not 0.
        bool rare = false;
    };

    /// What each stage counts in this tab, and the names that may differ.
    struct Stages {
        Count all;
        QString toReview;
        QString accepted;
        QString rejected;
        QString anotherLook;
        QString acceptedLabel = Tr::tr("Accepted");
        QString rejectedLabel = Tr::tr("Rejected");
    };

    /// The counts are then known by their places, the stages first. The first is chosen.
    CountBar(const Stages& review, const QList<Count>& own);

    void setCount(int place, qint64 count);
    /// One that is not on offer is hidden whatever its count, and gives way to the first if it was chosen.
    void setOffered(int place, bool offered);
    int chosen() const { return m_buttons.checkedId(); }
    /// All, if one of the tab's own counts is chosen.
    Stage chosenStage() const { return chosen() < std::ssize(stages) ? Stage(chosen()) : Stage::All; }
    void choose(int place);

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool fitsInOneLine(int spare) const;

    QList<Count> m_counts;
    QBoxLayout* m_lines;
    QButtonGroup m_buttons;
    int m_room = 0;
};

} // namespace lw::views
