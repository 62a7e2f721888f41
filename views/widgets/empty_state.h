#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace lw::views {

/// Fills a tab that has no inputs yet. It says what the tab does and offers two ways to start: importing files, and the
/// sample.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QIcon& picture, const QString& purpose, const QString& formats);

    /// Adds another way to start, under the others.
    void addRow(QLayout* row);

signals:
    void importWanted();
    void sampleWanted();

private:
    QVBoxLayout* m_column = nullptr;
};

} // namespace lw::views
