#pragma once

#include <QWidget>

namespace lw::views {

/// What a tab shows before it has anything: what it does, and the two ways to start.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QIcon& picture, const QString& purpose, const QString& formats);

signals:
    void importWanted();
    void sampleWanted();
};

} // namespace lw::views
