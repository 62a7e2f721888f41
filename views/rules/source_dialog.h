#pragma once

#include "core/engines/rules/formats/templates.h"

#include <QDialog>

class QLabel;

namespace lw::views {

class ParameterForm;

/// Asks for what a new rule or pattern needs. It deletes itself when it closes.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    SourceDialog(rules::SourceForm form, rules::Sources sources, rules::Vocabulary vocabulary, QWidget* parent);

    /// Once it is accepted, with the addition.
    const rules::Sources& sources() const { return m_sources; }
    void accept() override;

private:
    void present();

    rules::SourceForm m_form;
    rules::Sources m_sources;
    rules::Vocabulary m_vocabulary;
    QVariantMap m_values;
    ParameterForm* m_fields;
    QLabel* m_problem;
};

} // namespace lw::views
