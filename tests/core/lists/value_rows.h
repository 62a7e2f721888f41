#pragma once

#include "core/lists/rows.h"

namespace lw::test {

/// A list of given cells. A QStringList is a cell with several values.
class ValueRows : public lists::Rows {
public:
    /// How the texts reach the filter, each of which has its own fast path.
    enum class Texts : quint8 { Viewed, Utf8, Lasting };

    ValueRows(QList<lists::Column> columns, QList<QVariantList> cells, Texts texts = Texts::Viewed)
        : m_columns(std::move(columns)), m_cells(std::move(cells)), m_texts(texts) {}

    QList<lists::Column> columns() const override { return m_columns; }
    qsizetype count() const override { return m_cells.size(); }
    QVariant cell(qsizetype row, int column) const override { return m_cells[row].value(column); }
    quint64 identity(qsizetype row) const override { return quint64(row); }
    Reader reader(int column) const override {
        return [this, column, plain = Rows::reader(column)](qsizetype row, const Visit& visit) {
            const QVariant& cell = m_cells[row][column];
            if (const auto* several = heldIn<QStringList>(&cell)) {
                std::ranges::for_each(*several, [&](const QString& text) { visitText(text, visit); });
            } else if (const auto* one = heldIn<QString>(&cell)) {
                visitText(*one, visit);
            } else {
                plain(row, visit);
            }
        };
    }

private:
    template <typename Held>
    static const Held* heldIn(const QVariant* cell) {
        return cell->metaType() == QMetaType::fromType<Held>() ? static_cast<const Held*>(cell->constData()) : nullptr;
    }

    void visitText(const QString& text, const Visit& visit) const {
        if (text.isEmpty()) {
            return;
        }
        if (m_texts == Texts::Utf8) {
            visit(std::string_view(text.toStdString()));
        } else {
            visit(m_texts == Texts::Viewed ? lists::Value(QStringView(text)) : &text);
        }
    }

    QList<lists::Column> m_columns;
    QList<QVariantList> m_cells;
    Texts m_texts;
};

} // namespace lw::test
