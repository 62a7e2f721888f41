#pragma once

#include "core/constraints/formats/templates.h"

#include <QDialog>

class QLabel;

namespace lw::views {

class ParameterForm;

/// Asks for what a new rule or pattern needs. It deletes itself when it closes.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    SourceDialog(constraints::SourceForm form, constraints::Sources sources, constraints::Vocabulary vocabulary,
                 QWidget* parent);

    /// Once it is accepted, with the addition.
    const constraints::Sources& sources() const { return m_sources; }
    void accept() override;

private:
    void present();

    constraints::SourceForm m_form;
    constraints::Sources m_sources;
    constraints::Vocabulary m_vocabulary;
    QVariantMap m_values;
    ParameterForm* m_fields;
    QLabel* m_problem;
};

} // namespace lw::views
