#pragma once

#include "views/widgets/table/row_model.h"

#include <QStyledItemDelegate>

namespace lw::views {

/// Draws a RowModel's lines: texts cut where they are alike, a sign for a note, and headings across all columns.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(const RowModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    /// Lets long texts wrap over so many lines.
    void setLineCount(int lines) { m_lineCount = lines; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, std::size_t group) const;

    const RowModel& m_model;
    int m_lineCount = 1;
};

} // namespace lw::views
