#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace lw::views {

/// What a tab shows before it has anything: what it does, and the two ways to start.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QIcon& picture, const QString& purpose, const QString& formats);

    /// Another way to start, under the others.
    void addRow(QLayout* row);

signals:
    void importWanted();
    void sampleWanted();

private:
    QVBoxLayout* m_column = nullptr;
};

} // namespace lw::views
