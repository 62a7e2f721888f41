#pragma once

#include "core/analyses/requirements/search/similarity_run.h"
#include "core/lists/alike_texts.h"
#include "views/widgets/pictures/matrix.h"

namespace lw::views {

/// A run's queries against its candidates. From afar it shows the pairs that the run found; close up, it scores every
/// cell in view.
class ScoreMatrix : public Matrix {
public:
    /// If `passing` is given, the matrix has only those pairs, which are best first, and only their items.
    ScoreMatrix(analyses::SharedRun run, std::optional<std::vector<requirements::Pair>> passing);

    /// Returns the pairs that it shows, best first.
    const std::vector<requirements::Pair>& pairs() const { return m_passing ? *m_passing : m_run->pairs(); }
    QSize size() const override { return {int(m_columns.size()), int(m_rows.size())}; }
    QString rowsTitle() const override;
    QString columnsTitle() const override;
    double highestScore() const override;
    Heading rowHeading(int row) const override { return headingOf(m_rows[row]); }
    Heading columnHeading(int column) const override { return headingOf(m_columns[column]); }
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
    std::optional<std::vector<requirements::Pair>> m_passing;
    std::vector<requirements::ItemIndex> m_rows;
    std::vector<requirements::ItemIndex> m_columns;
    lists::CommonOpenings m_openings;
    std::vector<int> m_rowOf;
    std::vector<int> m_columnOf;
};

} // namespace lw::views
