#pragma once

#include "core/store/project_state.h"

#include <QDialog>

class QPushButton;

namespace lw::views {

/// Asks what the review report is to hold, and in which format.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const store::ProjectState& state, QWidget* parent);

    /// Those of report::reportParameters(), and "format", which is a file's ending.
    const QVariantMap& options() const { return m_options; }
    void accept() override;

private:
    QVariantMap m_options;
    QPushButton* m_confirm = nullptr;
};

} // namespace lw::views
