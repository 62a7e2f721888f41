#pragma once

#include "views/shell/tab.h"

namespace lw::views {

/// What a window shows while its project is empty: the five jobs, the sample, and the recent projects.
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
