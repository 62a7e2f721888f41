#pragma once

#include "core/analyses/rules/rules_run.h"
#include "views/jobs/job_slot.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace lw::views {

class Banner;
class ParameterForm;
class ResultTable;

/// The settings that bear on how the setup's files are read. For patterns, the fields are offered as the time column.
Parameters readingParameters(const analyses::RulesSetup& setup, const QStringList& fields);

/// Shows records as rules see them, a table at a time. It deletes itself when it closes.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(Jobs& jobs, analyses::SharedData data, QWidget* parent);
    /// Before an import: reads the files, and again whenever the analyst changes how.
    DataDialog(Jobs& jobs, analyses::RulesSetup setup, QWidget* parent);

    /// To the settings, once it is accepted.
    const QVariantMap& changes() const { return m_changes; }

private:
    DataDialog(Jobs& jobs, QWidget* parent);
    void read();
    void present(analyses::SharedData data);
    void list();

    analyses::RulesSetup m_setup;
    QVariantMap m_changes;
    QStringList m_fields;
    analyses::SharedData m_data;
    Banner* m_banner;
    ParameterForm* m_form;
    QLabel* m_summary;
    QComboBox* m_tables;
    ResultTable* m_records;
    QPushButton* m_confirm = nullptr;
    JobSlot m_reading;
    JobSlot m_listing;
};

} // namespace lw::views
