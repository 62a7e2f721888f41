#pragma once

#include "views/widgets/table/row_model.h"

#include <QTableView>

namespace lw::views {

/// Decides which of a list's columns are shown and how wide each is. The analyst's choices are remembered for each kind
/// of list, in every project.
class ColumnLayout : public QObject {
    Q_OBJECT

public:
    ColumnLayout(QTableView& view, const RowModel& model);

    /// Returns a name that lists with the same first columns share, whatever further fields their records have.
    static QString kindOf(const QList<Column>& columns);
    /// Returns the places of the columns that are to be shown.
    static QList<int> shownAmong(const QList<Column>& columns);
    static void setShown(const QList<Column>& columns, int column, bool shown);
    static bool wraps(const QList<Column>& columns);
    static void setWraps(const QList<Column>& columns, bool wraps);

    /// Shares out the view's width. What a column needs only ever grows, so that the others stay put, and one that the
    /// analyst has dragged keeps that width.
    void sizeColumns();
    /// Gives the marks the room that the remarks on screen need. Few rows have one, so a sample would miss them.
    void widenMarks();
    void forgetWidths() { m_widths.clear(); }

private:
    struct Width {
        int pixels = 0;
        bool dragged = false;
    };

    int widestCell(int section) const;

    QTableView& m_view;
    const RowModel& m_model;
    /// The widths are kept by the columns' keys.
    QHash<QString, Width> m_widths;
    bool m_sizing = false;
};

} // namespace lw::views
