#pragma once

#include "core/base/parameter.h"

#include <QFormLayout>
#include <QWidget>

namespace lw::views {

/// Shows a field for each parameter, of the kind that its type and choices call for.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(QFormLayout::RowWrapPolicy wrap = QFormLayout::WrapLongRows);

    /// Shows the values without emitting edited(). If the parameters are the same as before, the fields are kept, and
    /// so is the focus.
    void present(const Parameters& parameters, const QVariantMap& values);

signals:
    void edited(const QString& key, const QVariant& value);

private:
    void rebuild(const Parameters& parameters);
    QWidget* makeField(const Parameter& parameter);

    QFormLayout* m_form;
    QStringList m_shape;
    QList<QWidget*> m_fields;
};

} // namespace lw::views
