#pragma once

#include "core/engines/graphs/comparison.h"
#include "views/widgets/banner.h"

#include <QDialog>
#include <QTableWidget>

namespace lw::views {

/// Asks how each attribute of two graphs is to be treated.
class AttributeDialog : public QDialog {
    Q_OBJECT

public:
    AttributeDialog(const graphs::BySide<graphs::SharedGraph>& graphs, const QVariantMap& settings, QWidget* parent);

    /// A value for each of graphs::attributeParameters().
    QVariantMap rules() const;
    /// Stays open, and says why, if a number cannot be read.
    void accept() override;

private:
    struct Row {
        graphs::Kind kind;
        QString name;
        bool isComparedByDefault;
    };

    void addRow(const Row& row, const QVariantMap& settings);

    std::vector<Row> m_rows;
    QTableWidget* m_table;
    Banner* m_banner;
};

} // namespace lw::views
