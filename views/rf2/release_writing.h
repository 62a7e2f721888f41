#pragma once

#include "views/rf2/release_analysis.h"

#include <QWidget>

namespace lw::views {

/// Writes the release, publishes its ids and starts the next release, each after a question and in the background.
class ReleaseWriting : public QObject {
    Q_OBJECT

public:
    ReleaseWriting(ReleaseAnalysis& analysis, QWidget* window);

    void askToWrite();
    /// For the release that was written last.
    void askToPublishIds();
    void askToStartNext();

signals:
    /// An empty message withdraws the last.
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void write(const QString& password);
    void publish(const QVariantMap& settings, std::vector<rf2::Sctid> ids, const QString& password);
    JobSlot::Stopped reporter();

    ReleaseAnalysis& m_analysis;
    QWidget* m_window;
    JobSlot m_job;
};

} // namespace lw::views
