#pragma once

#include "views/widgets/theme.h"

#include <QButtonGroup>
#include <QWidget>

namespace lw::views {

/// A tab's headline counts. Each is a button that narrows the list to what it counts.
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

    /// The counts are then known by their places here, and the first is chosen.
    explicit CountBar(QList<Count> counts);

    void setCount(int place, qint64 count);
    /// One that is not on offer is hidden whatever its count, and gives way to the first if it was chosen.
    void setOffered(int place, bool offered);
    int chosen() const { return m_buttons.checkedId(); }
    void choose(int place);

signals:
    void chosenChanged();

private:
    QList<Count> m_counts;
    QButtonGroup m_buttons;
};

} // namespace lw::views
