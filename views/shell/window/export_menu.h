#pragma once

#include "views/shell/workspace.h"
#include "views/widgets/export_choice.h"

#include <QMenu>

namespace lw::views {

/// Lists what can be exported at the moment it opens, asks for a file name, and writes the file in the background.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Workspace& workspace, std::function<QList<ExportChoice>()> choices, QWidget* window);

signals:
    void exported(const QString& path);

private:
    void write(const ExportChoice& choice, const QString& path);

    Workspace& m_workspace;
};

} // namespace lw::views
