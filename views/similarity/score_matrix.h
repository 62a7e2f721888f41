#pragma once

#include "core/analyses/requirements/similarity_run.h"
#include "views/widgets/matrix.h"

namespace lw::views {

/// A run's queries against its candidates. From afar it shows the pairs that the run found; close up, it scores every
/// cell in view.
class ScoreMatrix : public Matrix {
public:
    explicit ScoreMatrix(analyses::SharedRun run);

    QSize size() const override { return {int(m_run->columns().size()), int(m_run->rows().size())}; }
    Heading rowHeading(int row) const override { return headingOf(m_run->rows()[row]); }
    Heading columnHeading(int column) const override { return headingOf(m_run->columns()[column]); }
    void fill(Tile& tile, const Progress& progress) const override;

    analyses::Ends endsAt(const QPoint& cell) const;
    std::optional<QPoint> cellOf(const analyses::Ends& ends) const;

private:
    Heading headingOf(requirements::ItemIndex item) const;
    /// Either coordinate is -1 if the item is not on that axis.
    QPoint placeOf(requirements::ItemIndex row, requirements::ItemIndex column) const {
        return {m_columnOf[position(column)], m_rowOf[position(row)]};
    }

    analyses::SharedRun m_run;
    std::vector<int> m_rowOf;
    std::vector<int> m_columnOf;
};

} // namespace lw::views
