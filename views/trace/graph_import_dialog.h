#pragma once

#include "core/store/inputs.h"
#include "views/jobs/job_slot.h"
#include "views/widgets/banner.h"
#include "views/widgets/parameter_form.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>

namespace lw::views {

/// Shows what some files hold before they are taken, with the role of each guessed and changeable. Where a format does
/// not say whether edges are directed, it asks.
class GraphImportDialog : public QDialog {
    Q_OBJECT

public:
    GraphImportDialog(Jobs& jobs, QList<store::Input> files, const QVariantMap& settings, QWidget* parent);

    /// Those that have a role.
    QList<store::Input> inputs() const;
    /// What to change in the analysis's settings.
    QVariantMap settings() const { return m_settings; }

private:
    struct Preview {
        QString summary;
        bool asksForDirection = false;
        bool seemsUndirected = false;
        bool holdsRequirements = false;
        QString failure;
    };

    static Preview previewOf(const QList<store::Input>& inputs, const QVariantMap& settings, const Progress& progress);
    void showRoles();
    void giveRole(qsizetype file, const QString& role);
    void read();
    void showQuestions(const Preview& preview, QVariantMap values);
    void present(const Preview& preview);

    QList<store::Input> m_files;
    QVariantMap m_settings;

    Banner* m_banner;
    ParameterForm* m_roles;
    ParameterForm* m_form;
    QLabel* m_summary;
    QPushButton* m_ok;
    JobSlot m_reading;
};

} // namespace lw::views
