#pragma once

#include "core/engines/requirements/item.h"

#include <QLineEdit>
#include <QScrollArea>

namespace lw::views {

/// A line for each value of an item's further columns, and an empty one for each column that it lacks.
class FieldEditor : public QScrollArea {
    Q_OBJECT

public:
    FieldEditor(QList<requirements::Field> fields, const QStringList& columns);

    /// A line that was emptied gives no field.
    QList<requirements::Field> fields() const;
    bool isEmpty() const { return m_lines.isEmpty(); }

private:
    QList<requirements::Field> m_fields;
    /// One for each of the fields, and then one for each other column.
    QList<QLineEdit*> m_lines;
};

} // namespace lw::views
