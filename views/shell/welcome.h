#pragma once

#include "views/shell/workspace.h"

#include <QWidget>

namespace lw::views {

/// Offers the sample project and the manual, until the user has a first project that holds something.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lw::views
