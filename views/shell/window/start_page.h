#pragma once

#include "views/shell/tab.h"

namespace lw::views {

/// Offers the five jobs, the sample, the manual and the recent projects. A window shows it when an empty project opens,
/// and on request.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Workspace& workspace, const QList<Tab*>& tabs);

signals:
    void jobChosen(lw::views::Tab* tab);
    void projectChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* m_recent;
};

} // namespace lw::views
