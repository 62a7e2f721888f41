#pragma once

#include "views/shell/workspace.h"

#include <QDialog>
#include <QListWidget>
#include <QTableWidget>

namespace lw::views {

/// Lists the baselines, so that the analyst can name them and choose the attributes that make a trace link suspect.
class BaselineDialog : public QDialog {
    Q_OBJECT

public:
    BaselineDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    void listBaselines();
    void listAttributes();

    Workspace& m_workspace;
    QTableWidget* m_baselines;
    QListWidget* m_attributes;
};

} // namespace lw::views
