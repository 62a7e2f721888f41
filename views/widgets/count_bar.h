#pragma once

#include "core/base/tr.h"
#include "views/widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QWidget>

class QLabel;

namespace lw::views {

/// Names how far results have come in the review. Every tab's counts begin with these, though the bar shows Suspect
/// right after ToReview, of which it is a part.
enum class Stage : quint8 { All, ToReview, Accepted, Rejected, Suspect };

/// Returns whether a row with this standing counts at the stage. A suspect row is also to review.
bool isAt(Stage stage, Standing standing);
qint64 countAt(Stage stage, const ReviewCounts& counts);
/// Returns the text for the status bar, such as "412 of 1,930 reviewed".
QString reviewedText(const ReviewCounts& counts);

/// Shows a tab's counts under its answer. Each is a button that narrows the list to what it counts. The stages of the
/// review come first and the tab's own counts after them, or below them where they do not fit.
class CountBar : public QWidget {
    Q_OBJECT

public:
    struct Count {
        QString label;
        QString help;
        Mark mark = Mark::None;
        /// A rare count is hidden while it is 0.
        bool rare = false;
    };

    /// Explains what each stage counts in this tab, and holds the labels that may differ between tabs.
    struct Stages {
        Count all;
        QString toReview;
        QString accepted;
        QString rejected;
        QString suspect;
        QString acceptedLabel = Tr::tr("Accepted");
        QString rejectedLabel = Tr::tr("Rejected");
    };

    /// A tab names its own counts by an enum in their order. At first, All is chosen.
    CountBar(const Stages& review, const QList<Count>& own);

    /// Sets the numbers. The count of all is computed as the sum of the stages, so that the counts add up.
    void setCounts(const ReviewCounts& review, const QList<qint64>& own);
    /// Sets whether one of the tab's own counts is offered. If not, it is hidden whatever its number, and gives way to
    /// All if it was chosen.
    void setOffered(auto own, bool offered) { offer(placeOf(own), offered); }
    void choose(auto stageOrOwn) { choosePlace(placeOf(stageOrOwn)); }
    /// Returns the chosen stage, or All if one of the tab's own counts is chosen.
    Stage chosenStage() const { return m_buttons.checkedId() < stageCount ? Stage(m_buttons.checkedId()) : Stage::All; }
    template <typename Own>
    std::optional<Own> chosen() const {
        return m_buttons.checkedId() < stageCount ? std::nullopt
                                                  : std::optional(Own(m_buttons.checkedId() - stageCount));
    }

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr int stageCount = int(Stage::Suspect) + 1;

    static int placeOf(auto count) { return int(count) + (std::is_same_v<decltype(count), Stage> ? 0 : stageCount); }
    void setCount(int place, qint64 count);
    void offer(int place, bool offered);
    void choosePlace(int place);
    bool fitsInOneLine(int spare) const;
    void setOneLine(bool isOneLine);

    QList<Count> m_counts;
    QBoxLayout* m_lines;
    QButtonGroup m_buttons;
    /// Completes the sum where some rows need no review.
    QLabel* m_sure;
    int m_room = 0;
};

} // namespace lw::views
